import { MAX_LENGTH } from './limits';
import type { Locale } from './locales';

export const CV_DESIGNS = ['modern', 'classic'] as const;
export type CvDesign = (typeof CV_DESIGNS)[number];

/** A child's CV has none of these until they put it in. */
export const CV_CONTACTS = ['email', 'place', 'socials'] as const;

/** In the order that a CV has them. */
export const CV_SECTIONS = [
  'summary',
  'work',
  'education',
  'skills',
  'certificates',
  'projects',
  'languages',
  'interests',
] as const;
export type CvSectionName = (typeof CV_SECTIONS)[number];

export const CV_PARTS = [...CV_CONTACTS, ...CV_SECTIONS] as const;
type CvPart = (typeof CV_PARTS)[number];

/** A part is true when the CV carries it. */
export type CvChoices = { design: CvDesign; phone: string } & Record<CvPart, boolean>;

export interface CvLink {
  text: string;
  url: string | null;
}

export interface CvParagraph {
  text: string;
  lang: Locale;
  bullet: boolean;
}

export interface CvEntry {
  title: string;
  details: CvLink[];
  when: string;
  paragraphs: CvParagraph[];
}

/** It has one of the three: paragraphs, entries or words. */
export interface CvSection {
  name: CvSectionName;
  heading: string;
  paragraphs: CvParagraph[];
  entries: CvEntry[];
  words: string[];
}

/** A CV in one language, as the PDF, the Word file and the page all lay it out. */
export interface CvOutline {
  locale: Locale;
  title: string;
  name: string;
  headline: string;
  contacts: CvLink[];
  sections: CvSection[];
}

/** One free text of the profile, and the person's own version of it in the other language. */
export interface CvText {
  key: string;
  part: 'heading' | 'place' | CvSectionName;
  field: string;
  /** The profile's text, and the language that it is in. */
  original: string;
  lang: Locale;
  /** '' until it is written. */
  other: string;
  /** `outdated`: the original has changed since the other was written. */
  state: 'missing' | 'outdated' | 'done';
  maxLength: number;
}

export interface SkillSuggestions {
  because: 'past-job' | 'target';
  profession: string;
  /** `other` is the same skill in the other language, or '' where that is not known. */
  skills: { skill: string; other: string }[];
}

export interface Cv {
  choices: CvChoices;
  isAdult: boolean;
  outlines: Record<Locale, CvOutline>;
  texts: CvText[];
  suggestions: SkillSuggestions[];
  version: number;
}

export const isLongText = ({ maxLength }: CvText): boolean => maxLength >= MAX_LENGTH.message;
