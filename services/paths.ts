import { roomPath } from '@shared/chat';
import { type Consultation, consultationPath } from '@shared/consultations';
import { needsOfScale, TRAITS_SCALE } from '@shared/scales';
import { postPath } from '@shared/resources';
import { withQuery } from './query';

/** Every address in the portal, without its language. */
export const paths = {
  home: '/',
  search: '/search/searchResults',
  jobs: '/jobs',
  job: (slug: string): string => `/jobs/${slug}`,
  comparison: (slugs: string[] = []): string => withQuery('/job-comparison', { jobs: slugs }),
  studies: '/academic-profile',
  programmes: '/academic-profile/degree',
  certificates: '/academic-profile/certification',
  institutions: '/academic-profile/institutions',
  study: (slug: string): string => `/academic-profile/${slug}`,
  futureSkills: '/future-skills',
  skillCategory: (category: string): string => `/future-skills/skills/${category}`,
  futureSkill: (slug: string): string => `/future-skills/${slug}`,
  training: '/training',
  course: (slug: string): string => `/training/${slug}`,
  myCourses: '/my-courses',
  workExperiences: '/work-experiences',
  workExperience: (slug: string): string => `/work-experiences/${slug}`,
  resources: '/resources',
  resourceList: { blogs: '/resources/blogpost', books: '/resources/book', documents: '/resources/documents' },
  post: postPath,
  book: (slug: string): string => `/resources/book/${slug}`,
  document: (slug: string): string => `/resources/documents/${slug}`,
  studyPlan: '/study-plan',
  quickPlan: '/study-plan/quick',
  savedPlan: '/study-plan/saved',
  careerTest: '/career-test',
  assistant: '/ai',
  resume: '/resume',
  cv: '/cv',
  eta: '/eta',
  itsn: '/itsn',
  scale(slug: string): string {
    const needs = needsOfScale(slug);
    if (needs) return withQuery(paths.itsn, { needs });
    return slug === TRAITS_SCALE ? paths.eta : paths.careerTest;
  },
  result: (documentId: string): string => `/results/${documentId}`,

  /** `next` is the page to come back to. */
  signIn: (next?: string): string => withQuery('/signin', { next }),
  signUp: (next?: string): string => withQuery('/signup', { next }),
  resetPassword: '/reset-password',
  changePassword: '/change-password',
  personalHome: '/home',
  notifications: '/notifications',
  profile: '/user-profile',
  favorites: '/subscription',
  family: '/family',
  chat: '/chat',
  room: roomPath,
  booking: (view = 'book', page?: number): string =>
    withQuery('/booking', { view: view === 'book' ? '' : view, page }),
  advisor: (view = 'today', page?: number): string =>
    withQuery('/consultation', { view: view === 'today' ? '' : view, page }),
  consultation: ({ documentId, side }: Pick<Consultation, 'documentId' | 'side'>): string =>
    consultationPath(documentId, side),
  meeting: (documentId: string): string => `/meeting/${documentId}`,
  contact: '/contact-us',
  faq: '/faq',
  terms: '/terms-of-use',
  privacy: '/privacy-policy',
} as const;
