import { useRouter } from 'next/router';
import type { MouseEvent } from 'react';
import { SKILL_CATEGORIES } from '@shared/future-skills';
import type { Pair } from '@shared/locales';
import type { PageFrame } from '@/services/page';
import { paths } from '@/services/paths';
import { pathOf } from '@/services/query';
import { useFrame } from '@/components/ui/frame';
import { useAppDispatch } from '@/store';
import { statusChanged } from '@/store/status';
import { KIND_LINKS } from './kind-links.precomputed';

export interface MenuLink {
  /** A key under `menu` in the common translations, or a kind's own words. */
  label: string | Pair;
  href: string;
  /** Opens the under-construction dialog instead. */
  closed?: boolean;
  /** Addresses with no entry of their own, which its page leads to. */
  leadsTo?: string[];
  isCurrent?: boolean;
}

export interface MenuGroup {
  label: string;
  links: MenuLink[];
  /** A further address whose pages belong to the group. */
  section?: string;
  isCurrent?: boolean;
}

export type MenuEntry = MenuLink | MenuGroup;

export const isGroup = (entry: MenuEntry): entry is MenuGroup => 'links' in entry;

/** In reading order: Home, My Studies, My Jobs, Future Skills, Training Courses, Tools, Resources, Contact Us. */
function entriesFor({ viewer, site }: PageFrame): MenuEntry[] {
  const consultations: MenuLink =
    viewer?.accountType === 'consultant'
      ? { label: 'advisor', href: paths.advisor() }
      : {
          label: 'consultations',
          href: paths.booking(),
          closed: site.consultationsClosed,
          leadsTo: [paths.advisors(), paths.ask()],
        };

  const home = viewer ? paths.personalHome : paths.home;
  return [
    { label: 'home', href: home },
    { label: 'studies', section: paths.studies, links: KIND_LINKS.studies },

    { label: 'jobs', href: paths.jobs, leadsTo: [paths.nextCareer] },

    {
      label: 'futureSkills',
      links: [
        { label: 'allSkills', href: paths.futureSkills },
        ...SKILL_CATEGORIES.map((category) => ({
          label: `${category}Skills`,
          href: paths.skillCategory(category),
        })),
      ],
    },

    {
      label: 'training',
      links: [
        ...KIND_LINKS.training.slice(0, 1),
        { label: 'myCourses', href: paths.myCourses },
        ...KIND_LINKS.training.slice(1),
      ],
    },

    {
      label: 'tools',
      links: [
        { label: 'studyPlan', href: paths.studyPlan },
        { label: 'assistant', href: paths.assistant },
        { label: 'eta', href: paths.eta },
        { label: 'itsn', href: paths.itsn },
        { label: 'careerTest', href: paths.careerTest },
        { label: 'resume', href: paths.resume, leadsTo: [paths.cv] },
        consultations,
        { label: 'comparison', href: paths.comparison() },
      ],
    },

    { label: 'resources', href: paths.resources },

    { label: 'contact', href: paths.contact },
  ];
}

/** The footer's small links. */
const FOOTER_LINKS: MenuLink[] = [
  { label: 'contact', href: paths.contact },
  { label: 'faq', href: paths.faq },
  { label: 'advisors', href: paths.advisors() },
  { label: 'terms', href: paths.terms },
  { label: 'privacy', href: paths.privacy },
];

/** By whole segment: /jobs is active on /jobs/nurse, and not on /job-comparison. */
export function isActive(href: string, address: string): boolean {
  const path = pathOf(address);
  if (href === paths.home || href === paths.personalHome) return path === '/' || path === '/home';
  return path === href || path.startsWith(`${href}/`);
}

const isActiveLink = ({ href, leadsTo = [] }: MenuLink, address: string): boolean =>
  [href, ...leadsTo].some((path) => isActive(path, address));

const isActiveGroup = ({ links, section }: MenuGroup, address: string): boolean =>
  links.some((link) => isActiveLink(link, address)) || (section !== undefined && isActive(section, address));

export interface Menu {
  entries: MenuEntry[];
  footerLinks: MenuLink[];
  onFollow: (link: MenuLink, event: MouseEvent) => void;
}

/** The menu as this person sees it on this page. */
export function useMenu(): Menu {
  const { asPath } = useRouter();
  const dispatch = useAppDispatch();
  const marked = (link: MenuLink): MenuLink =>
    isActiveLink(link, asPath) ? { ...link, isCurrent: true } : link;
  return {
    entries: entriesFor(useFrame()).map((entry) =>
      isGroup(entry)
        ? { ...entry, links: entry.links.map(marked), isCurrent: isActiveGroup(entry, asPath) }
        : marked(entry),
    ),
    footerLinks: FOOTER_LINKS.map(marked),
    onFollow({ closed }, event) {
      if (!closed) return;
      event.preventDefault();
      dispatch(statusChanged({ underConstruction: true }));
    },
  };
}
