import type { AccountType } from '@shared/accounts';
import { CALENDAR_PATH } from '@shared/admission-year';
import type { Wish } from '@shared/advisors';
import type { Kind, PagedKind } from '@shared/catalogue';
import { roomPath } from '@shared/chat';
import { type Consultation, consultationPath } from '@shared/consultations';
import { type Attachment, questionPath, QUESTIONS_PATH } from '@shared/questions';
import type { Span } from '@shared/days';
import { ANY_FORM, needsOfScale, TRAITS_SCALE } from '@shared/scales';
import { KIND_PATHS } from './kind-paths.precomputed';
import { withQuery } from './query';

export const hasPages = (kind: string): kind is PagedKind => Object.keys(KIND_PATHS).includes(kind);

export const listPath = (kind: PagedKind): string => KIND_PATHS[kind].list;

/** An entry of a kind without pages leads home. */
export const entryPath = ({ type, slug }: { type: Kind; slug: string }): string =>
  hasPages(type) ? `${KIND_PATHS[type].entries ?? listPath(type)}/${slug}` : '/';

const entryOf =
  (type: PagedKind) =>
  (slug: string): string =>
    entryPath({ type, slug });

/** Every other address in the portal, without its language, and short names for those above. */
export const paths = {
  home: '/',
  search: '/search/searchResults',
  jobs: listPath('jobs'),
  job: entryOf('jobs'),
  comparison: (slugs: string[] = []): string => withQuery('/job-comparison', { jobs: slugs }),
  studies: '/academic-profile',
  majors: listPath('majors'),
  major: entryOf('majors'),
  programmes: listPath('academic-degrees'),
  certificates: listPath('certifications'),
  institutions: listPath('institutions'),
  study: entryOf('academic-degrees'),
  futureSkills: listPath('future-skills'),
  skillCategory: (category: string): string => `/future-skills/skills/${category}`,
  futureSkill: entryOf('future-skills'),
  training: listPath('courses'),
  course: entryOf('courses'),
  myCourses: '/my-courses',
  opportunities: listPath('opportunities'),
  opportunity: entryOf('opportunities'),
  workExperiences: listPath('mentorships'),
  workExperience: entryOf('mentorships'),
  resources: '/resources',
  post: entryOf('blogs'),
  book: entryOf('books'),
  document: entryOf('documents'),
  studyPlan: '/study-plan',
  quickPlan: '/study-plan/quick',
  savedPlan: '/study-plan/saved',
  subjects: '/study-plan/subjects',
  compareProgrammes: (codes: string[] = []): string => withQuery('/study-plan/compare', { codes }),
  calendar: CALENDAR_PATH,
  nextCareer: '/next-career',
  careerGaps: '/next-career/gaps',
  careerPlans: (plan?: string): string => withQuery('/next-career/plans', { plan }),
  careerTest: '/career-test',
  /** Asks for no grade, and has the adults' wording. */
  adultCareerTest: '/career-test?for=adult',
  record: '/my-record',
  assistant: '/ai',
  resume: '/resume',
  cv: '/cv',
  cvTexts: '/cv/texts',
  eta: '/eta',
  itsn: '/itsn',
  scale(slug: string): string {
    const needs = needsOfScale(slug);
    if (needs || slug === ANY_FORM) return withQuery(paths.itsn, { needs });
    return slug === TRAITS_SCALE ? paths.eta : paths.careerTest;
  },
  result: (documentId: string): string => `/results/${documentId}`,

  /** `next` is the page to come back to. */
  signIn: (next?: string): string => withQuery('/signin', { next }),
  signUp: (next?: string): string => withQuery('/signup', { next }),
  signUpAs: (type: AccountType, next?: string): string => withQuery('/signup', { type, next }),
  resetPassword: (next?: string, code?: string): string => withQuery('/reset-password', { code, next }),
  changePassword: '/change-password',
  personalHome: '/home',
  notifications: '/notifications',
  profile: '/user-profile',
  favorites: '/subscription',
  family: '/family',
  sendToParent: '/family/send',
  parentPage: (token: string): string => `/p/${token}`,
  classes: '/classes',
  joinClass: (code?: string): string => withQuery('/classes/join', { code }),
  schoolClass: (documentId: string, tab = ''): string => `/classes/${documentId}${tab && `/${tab}`}`,
  classPupil: (documentId: string, pupil: string): string => `/classes/${documentId}/pupils/${pupil}`,
  classNeeds: '/classes/needs',
  /** The form comes filled in. */
  referredBooking: (field?: string, slot?: string): string =>
    withQuery('/booking', { field, slot, referred: 1 }) + (slot ? '#details' : ''),
  mySignIn: '/my-sign-in',
  recover: '/recover',
  chat: '/chat',
  room: roomPath,
  booking: (view = 'book', page?: number): string =>
    withQuery('/booking', { view: view === 'book' ? '' : view, page }),
  /** `slot` is a time that is chosen already. */
  bookWith: (wish: Wish, slot?: string): string => withQuery('/booking', { ...wish, slot }),
  advisors: (wish: Wish = {}, page?: number): string => withQuery('/advisors', { ...wish, page }),
  advisorPage: (slug: string, field?: string): string => withQuery(`/advisors/${slug}`, { field }),
  advisor: (view = 'today', page?: number): string =>
    withQuery('/consultation', { view: view === 'today' ? '' : view, page }),
  advisorCalendar: (span: Span, date?: string): string =>
    withQuery('/consultation', { view: 'calendar', span, date }),
  consultation: ({ documentId, side }: Pick<Consultation, 'documentId' | 'side'>): string =>
    consultationPath(documentId, side),
  meeting: (documentId: string): string => `/meeting/${documentId}`,
  ask: (start: { field?: string; attach?: Attachment } = {}): string => withQuery('/ask', start),
  questions: QUESTIONS_PATH,
  question: questionPath,
  contact: '/contact-us',
  faq: listPath('faqs'),
  answer: entryOf('faqs'),
  offline: '/offline',
  terms: '/terms-of-use',
  privacy: '/privacy-policy',
} as const;
