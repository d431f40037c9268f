import { useMemo } from 'react';
import type { Applicant } from '@shared/applicant';
import { type MarkProblem, type Marks, readMark } from '@shared/marks';
import type { SchoolSubject } from '@shared/studies';
import type { Question } from '@shared/study-plan';
import { useAppSelector } from '@/store';

export interface TakenSubject extends SchoolSubject {
  typed: string;
  mark: number | null;
  problem: MarkProblem | null;
}

export interface Student {
  taken: TakenSubject[];
  marks: Marks;
  hasMarks: boolean;
  /** The overall average that was entered as one figure. */
  stated?: number;
  answers: Pick<Applicant, Question>;
  /** What to judge programmes by. Null while a mark is refused. */
  input: Applicant | null;
}

export const isTaken = (
  { slug, group }: Pick<SchoolSubject, 'slug' | 'group'>,
  taken: Record<string, boolean>,
): boolean => taken[slug] ?? group === 'core';

/** What this browser holds of the student's subjects and marks, for the subjects that exist today. */
export function useStudent(subjects: SchoolSubject[]): Student {
  const stored = useAppSelector((state) => state.subjects);
  return useMemo(() => {
    const taken = subjects
      .filter((subject) => isTaken(subject, stored.taken))
      .map((subject): TakenSubject => {
        const typed = stored.marks[subject.slug] ?? '';
        const read = readMark(typed);
        return typeof read === 'string'
          ? { ...subject, typed, mark: null, problem: read }
          : { ...subject, typed, mark: read, problem: null };
      });
    const marks = Object.fromEntries(taken.map(({ slug, mark }) => [slug, mark]));
    const { average, gender, wilayat, audiences } = stored;
    const answers = { gender, wilayat, audiences };
    return {
      answers,
      taken,
      marks,
      stated: average,
      input: taken.some(({ problem }) => problem) ? null : { subjects: marks, average, ...answers },
      hasMarks: taken.some(({ typed }) => typed.trim() !== ''),
    };
  }, [subjects, stored]);
}

/** What the marks form holds, as the account's record would. Null while a mark is refused. */
export function useWorkingMarks(subjects: SchoolSubject[]): Applicant | null {
  const { input, taken } = useStudent(subjects);
  // The form starts with the core subjects, which the pupil has not thereby chosen.
  const isUntouched = taken.every(({ group, mark }) => group === 'core' && mark === null);
  return input && isUntouched ? { ...input, subjects: {} } : input;
}
