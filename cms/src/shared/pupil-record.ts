import type { Applicant } from './applicant';
import { JOB_ZONES } from './jobs';
import type { Versioned } from './requests';
import { type Gender, type Needs, NOT_AT_SCHOOL } from './scales';
import { meanOf } from './sums';

export const GRADES = ['7', '8', '9', '10', '11', '12', NOT_AT_SCHOOL] as const;
export type Grade = (typeof GRADES)[number];

export const MARKS_KINDS = ['expected', 'final'] as const;
export type MarksKind = (typeof MARKS_KINDS)[number];

/** Grade 10 and below; grades 11 and 12; the diploma's results are in; a graduate or job seeker. */
export type Stage = 'exploring' | 'applying' | 'results' | 'working';

export interface RecordInput extends Applicant {
  grade: Grade | null;
  marksKind: MarksKind;
  /** The preparation level aimed at, from 1 to 5, as the pupil stated it. */
  aim: number | null;
  /** The documentIds of the professions and majors that the pupil wants to keep open. */
  wantedCareers?: string[];
  wantedMajors?: string[];
}

/** The preparation level that matches start at, and what it rests on. */
export interface StartingLevel {
  level: number;
  basis: 'stated' | 'marks' | 'usual';
}

/** For a pupil who has said nothing: a bachelor's degree, so that nobody's sights are lowered by a guess. */
export const USUAL_LEVEL: StartingLevel = { level: 4, basis: 'usual' };

/** A level that was only suggested holds back nothing above it. A bachelor's degree is the way to postgraduate study too. */
export function levelsOf(start: StartingLevel | null): number[] {
  if (!start) return [];
  const isExact = start.basis === 'stated' && start.level < USUAL_LEVEL.level;
  return JOB_ZONES.filter((level) => (isExact ? level === start.level : level >= start.level));
}

export interface PupilRecord extends RecordInput, Versioned {
  /** Null while neither a grade nor a mark tells. */
  stage: Stage | null;
  agreedAt: string;
}

/** What is known of the caller, from the record or else from their account, profile and scales, so that it is not asked again. */
export interface Situation {
  record: PupilRecord | null;
  stage: Stage | null;
  /** Null for an adult who has named no level and has no marks. */
  start: StartingLevel | null;
  /** Past school by account type or age. Such a person is not asked for a grade. */
  isAdult: boolean;
  grade: Grade | null;
  gender: Gender | null;
  wilayat: string | null;
  /** The form of the interests and environments scale that they took last. */
  needs: Needs | null;
}

export const hasMarks = ({ subjects, average }: Pick<Applicant, 'subjects' | 'average'>): boolean =>
  typeof average === 'number' || Object.values(subjects).some((mark) => mark !== null);

/** A stated average counts until every subject has a mark, as it does in the study plan. */
export function averageOf({ subjects, average }: Pick<Applicant, 'subjects' | 'average'>): number | null {
  const marks = Object.values(subjects);
  const known = marks.filter((mark) => mark !== null);
  if (known.length === 0 || (known.length < marks.length && typeof average === 'number'))
    return average ?? null;
  return meanOf(known);
}
