import type { Card, Media } from './catalogue';
import type { Locale } from './locales';
import type { Subjects } from './resources';

export const COURSE_TYPES = ['course', 'specialization'] as const;
type CourseType = (typeof COURSE_TYPES)[number];

export const COURSE_LEVELS = ['entry', 'intermediate', 'advanced'] as const;
export type CourseLevel = (typeof COURSE_LEVELS)[number];

/** `invited` waits for the person to accept Coursera's mail. */
export const COURSE_STATUSES = ['saved', 'invited', 'enrolled'] as const;
export type CourseStatus = (typeof COURSE_STATUSES)[number];

export interface CourseCard extends Card {
  type: CourseType;
  provider: string;
  /** The language that it is taught in. */
  language: Locale | null;
  level: CourseLevel | null;
  hours: number | null;
  thumbnail: Media | null;
  futureSkills: Pick<Card, 'slug' | 'title'>[];
}

export interface Course extends Omit<CourseCard, 'futureSkills'>, Omit<Subjects, 'programmes'> {
  /** Sanitised HTML. */
  description: string;
  keywords: string[];
  website: string;
  /** The portal can enrol people in it, as long as it has a program. Otherwise they follow `website`. */
  enrolsHere: boolean;
  programs: Card[];
  /** A specialization's courses. */
  parts: CourseCard[];
}

export interface WorkExperienceCard extends Card {
  company: string;
  role: string;
  hours: number | null;
  language: Locale | null;
  logo: Media | null;
  sector: Pick<Card, 'slug' | 'title'> | null;
}

export interface WorkExperience extends WorkExperienceCard, Omit<Subjects, 'programmes'> {
  /** Sanitised HTML. */
  description: string;
  provider: string;
  tasks: string[];
  tools: string[];
  keywords: string[];
  website: string;
}

/** What the page of a profession or skill suggests doing. */
export interface Training {
  courses: CourseCard[];
  workExperiences: WorkExperienceCard[];
}

export interface MyCourse {
  course: CourseCard;
  status: CourseStatus;
  /** A percentage, from Coursera's reports. */
  progress: number | null;
  completed: boolean;
}
