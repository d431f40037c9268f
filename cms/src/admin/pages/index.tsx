import { Book, ChartPie, Clock, FileCsv, House, Mail, Search, TrendUp, User } from '@strapi/icons';
import { Page, type StrapiApp } from '@strapi/strapi/admin';
import type { ComponentType, ElementType } from 'react';
import type { Pair } from '../../shared/locales';
import { actionOf, type StaffPermission } from '../../shared/staff';
import { PROFESSIONS_LIST } from '../strapi/menu';
import type { Shortcut } from './start/Shortcuts';

interface StaffPageLink {
  /** Under /admin. */
  path: string;
  title: Pair;
  icon: ElementType;
  /** Without it the link is hidden and the page refused. Its routes must ask for it too. */
  permission: StaffPermission;
  load: () => Promise<{ default: ComponentType }>;
}

/** Darbi's own pages, in menu order. */
const PAGES: StaffPageLink[] = [
  {
    path: 'overview',
    title: ['نظرة عامة', 'Overview'],
    icon: ChartPie,
    permission: 'overview',
    load: () => import('./overview/OverviewPage'),
  },
  {
    path: 'sheets',
    title: ['الاستيراد والتصدير', 'Import and export'],
    icon: FileCsv,
    permission: 'sheets',
    load: () => import('./sheets/SheetsPage'),
  },
  {
    path: 'unanswered',
    title: ['بلا جواب', 'Unanswered'],
    icon: Search,
    permission: 'unanswered',
    load: () => import('./unanswered/UnansweredPage'),
  },
  {
    path: 'inquiries',
    title: ['الاستفسارات', 'Inquiries'],
    icon: Mail,
    permission: 'inquiries',
    load: () => import('./inquiries/InquiriesPage'),
  },
  {
    path: 'advice',
    title: ['خدمة الإرشاد', 'Advice service'],
    icon: Clock,
    permission: 'advice',
    load: () => import('./advice/AdvicePage'),
  },
  {
    path: 'consultants',
    title: ['المستشارون', 'Consultants'],
    icon: User,
    permission: 'consultants',
    load: () => import('./consultants/ConsultantsPage'),
  },
  {
    path: 'schools',
    title: ['المدارس', 'Schools'],
    icon: Book,
    permission: 'schools',
    load: () => import('./schools/SchoolsPage'),
  },
  {
    path: 'figures',
    title: ['أرقام البرنامج', 'Programme figures'],
    icon: TrendUp,
    permission: 'figures',
    load: () => import('./figures/FiguresPage'),
  },
];

const titleId = (path: string): string => `darbi.page.${path}`;

const START_TITLE: Pair = ['ابدأ من هنا', 'Start here'];

export const PAGE_TITLES = {
  ...Object.fromEntries(PAGES.map(({ path, title }) => [titleId(path), title])),
  [titleId('start')]: START_TITLE,
};

const SHORTCUTS: Shortcut[] = [
  { ...PROFESSIONS_LIST, title: ['تحرير المهن وسائر المحتوى', 'Edit professions and other content'] },
  ...PAGES.map(({ path, title, permission }) => ({ to: `/${path}`, title, action: actionOf(permission) })),
];

/** The first card on the admin's home. */
export function addShortcuts(app: StrapiApp): void {
  app.widgets.register((widgets) => [
    {
      id: 'start',
      icon: House,
      title: { id: titleId('start'), defaultMessage: START_TITLE[1] },
      async component() {
        const { Shortcuts } = await import('./start/Shortcuts');
        return function Start() {
          return <Shortcuts shortcuts={SHORTCUTS} />;
        };
      },
    },
    ...widgets,
  ]);
}

export function addPages(app: StrapiApp): void {
  for (const { path, title, icon, permission, load } of PAGES) {
    const permissions = [{ action: actionOf(permission), subject: null }];
    app.addMenuLink({
      to: path,
      icon,
      intlLabel: { id: titleId(path), defaultMessage: title[1] },
      permissions,
      position: 2,
      Component: () =>
        load().then(({ default: Screen }) => ({
          default: () => (
            <Page.Protect permissions={permissions}>
              <Screen />
            </Page.Protect>
          ),
        })),
    });
  }
}
