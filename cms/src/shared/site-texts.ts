import type { CardOf, DetailOf } from './catalogue';

/** About the portal. They share the first page. */
export const PORTAL_FAQ_GROUPS = [
  'start',
  'scales',
  'planning',
  'consultations',
  'account',
  'advice',
] as const;
/** About study and work. Each has a page of its own. */
export const GUIDANCE_FAQ_GROUPS = [
  'choosing',
  'study-skills',
  'admission',
  'scholarships',
  'courses',
  'cv',
  'interviews',
  'job-search',
  'job-loss',
  'career-change',
  'business',
  'disability',
] as const;
export const FAQ_GROUPS = [...PORTAL_FAQ_GROUPS, ...GUIDANCE_FAQ_GROUPS] as const;
export type FaqGroup = (typeof FAQ_GROUPS)[number];

/** The question is its title. */
export type Faq = DetailOf<'faqs'>;
export type LegalSection = CardOf<'privacy-and-policy' | 'terms-of-usage'>;
