import { readdirSync } from 'node:fs';
import { NEEDS } from '@shared/scales';
import { ADVISOR_VIEWS } from '@/services/advisor';
import { BOOKING_VIEWS } from '@/services/consultations';
import { paths } from '@/services/paths';
import { fromRoot } from '../../../../scripts/setup/stamps.cjs';
import type { Records, Role } from './cast';

export interface Stop {
  /** As Next names it: `/jobs/[slug]`. */
  route: string;
  address: string;
  /** 200 unless given. */
  status?: number;
  /** Whose page it is. Anyone else must be refused or sent elsewhere. */
  only?: Role[];
}

/** Every route in `pages/`, less those that are files, such as `robots.txt`. */
const routes = () =>
  readdirSync(fromRoot('pages'), { recursive: true, encoding: 'utf8' })
    .filter((file) => /(?<!\.txt|\.xml|\.webmanifest)\.tsx?$/.test(file) && !file.startsWith('_'))
    .map((file) => `/${file.replaceAll('\\', '/').replace(/\/?(\bindex)?\.tsx?$/, '')}`)
    .sort();

const SIGNED_IN: Role[] = ['student', 'guardian', 'consultant'];

const CLASS_PAGES = routes().filter((route) => route.startsWith('/classes/[documentId]'));

const RULES: Record<string, Pick<Stop, 'only' | 'status'>> = {
  '/404': { status: 404 },
  '/500': { status: 500 },
  '/[...unknown]': { status: 404 },
  '/academic-profile': { status: 307 },
  '/ask': { only: SIGNED_IN },
  '/booking': { only: ['student', 'guardian'] },
  '/booking/[documentId]': { only: ['student'] },
  '/change-password': { only: SIGNED_IN },
  '/chat': { only: ['student', 'consultant'] },
  '/classes': { only: SIGNED_IN },
  '/classes/needs': { only: ['guardian'] },
  ...Object.fromEntries(CLASS_PAGES.map((route) => [route, { only: ['guardian'] }])),
  '/consultation': { only: ['consultant'] },
  '/consultation/[documentId]': { only: ['consultant'] },
  '/cv': { only: SIGNED_IN },
  '/cv/texts': { only: SIGNED_IN },
  '/family': { only: SIGNED_IN },
  '/family/send': { only: SIGNED_IN },
  '/home': { only: ['visitor', 'student', 'guardian'] },
  '/inquiries/[reference]': { only: ['student'] },
  '/meeting/[documentId]': { only: ['student', 'consultant'] },
  '/my-courses': { only: SIGNED_IN },
  '/my-record': { only: SIGNED_IN },
  '/next-career/plans': { only: SIGNED_IN },
  '/my-sign-in': { only: SIGNED_IN },
  '/notifications': { only: SIGNED_IN },
  '/preview': { status: 307 },
  '/questions': { only: ['consultant'] },
  '/questions/[reference]': { only: ['student', 'consultant'] },
  '/results/[documentId]': { only: ['student'] },
  '/resume': { status: 307 },
  '/signin': { only: ['visitor'] },
  '/signup': { only: ['visitor'] },
  '/signup/google': { only: ['visitor'] },
  '/subscription': { only: SIGNED_IN },
  '/user-profile': { only: SIGNED_IN },
};

/** For a route with a parameter, and for one whose query chooses among screens. */
const examples = ({
  result,
  booking,
  inquiry,
  question,
  schoolClass,
  pupil,
  entryPages,
  parentToken,
}: Records): Record<string, string[]> => ({
  ...entryPages,
  '/[...unknown]': ['/no/such/page'],
  '/advisors/[slug]': [paths.advisorPage('demo')],
  '/booking': BOOKING_VIEWS.map((view) => paths.booking(view)),
  '/booking/[documentId]': [`/booking/${booking.documentId}`],
  '/chat': [paths.room(booking.room)],
  ...Object.fromEntries(
    CLASS_PAGES.map((route) => [
      route,
      [route.replace('[documentId]', schoolClass.documentId).replace('[pupil]', pupil)],
    ]),
  ),
  '/consultation': [
    ...ADVISOR_VIEWS.map((view) => paths.advisor(view)),
    paths.advisorCalendar('day'),
    paths.advisorCalendar('month'),
  ],
  '/consultation/[documentId]': [`/consultation/${booking.documentId}`],
  '/future-skills/[slug]': [paths.futureSkill('programming')],
  '/future-skills/skills/[category]': [paths.skillCategory('technical')],
  '/inquiries/[reference]': [`/inquiries/${inquiry}`],
  '/questions/[reference]': [paths.question(question)],
  '/itsn': [paths.itsn, `${paths.itsn}?needs=${NEEDS[0]}`],
  '/job-comparison': [paths.comparison(['pharmacist', 'dentist'])],
  '/jobs/[slug]': [paths.job('pharmacist')],
  '/meeting/[documentId]': [paths.meeting(booking.documentId)],
  '/next-career': [paths.nextCareer, `${paths.nextCareer}?from=accounts-clerk`],
  '/next-career/gaps': [`${paths.careerGaps}?from=accounts-clerk&to=accountant`],
  '/p/[token]': [
    paths.parentPage(parentToken),
    `${paths.parentPage(parentToken)}?open=1`,
    paths.parentPage('ended'),
  ],
  '/resources/blogpost/[slug]': [paths.post('your-first-interview')],
  '/results/[documentId]': [paths.result(result.documentId)],
  '/search/searchResults': [`${paths.search}?word=nurse`],
  '/study-plan/saved': [paths.savedPlan, `${paths.savedPlan}?view=draft`, `${paths.savedPlan}?view=browse`],
  '/study-plan/subjects': [
    paths.subjects,
    `${paths.subjects}?careers=pharmacist&subjects=advanced-mathematics,physics`,
  ],
  '/study-plan/compare': [paths.compareProgrammes(), paths.compareProgrammes(['SQ050', 'BS021', 'XX1'])],
  '/study-plan/quick': [`${paths.quickPlan}?percentage=84`],
});

/** Where the crawl goes. A new page is a stop by itself, unless it has a parameter: then it needs an example. */
export function stopsFor(records: Records): Stop[] {
  const addresses = examples(records);
  return routes().flatMap((route) => {
    if (route.includes('[') && !addresses[route]) throw new Error(`The crawl has no example of ${route}`);
    return (addresses[route] ?? [route]).map((address) => ({ route, address, ...RULES[route] }));
  });
}
