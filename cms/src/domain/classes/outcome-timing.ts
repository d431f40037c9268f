import type { Outcome, OutcomeAnswer, OutcomeQuestion } from '../../shared/outcomes';
import { daysBefore } from '../time';

export interface OutcomeFacts {
  /** Has finished grade 12. */
  isLeaver: boolean;
  /** When a job seeker's account was opened. */
  seekingSince: Date | null;
  /** A null answer is "no thanks", or one that was removed. */
  replies: { question: OutcomeQuestion; answer: OutcomeAnswer | null; at: Date }[];
}

const DAYS_BEFORE_ASKING = { jobSeeker: 30, notAdmitted: 90 };

/** Darbi's own rule of thumb: from May until then, school is ending and offers have not come. */
export const offersKnownAt = (year: number): Date => new Date(Date.UTC(year, 8, 1));

const isAwaitingOffers = (now: Date): boolean =>
  now.getUTCMonth() >= 4 && now < offersKnownAt(now.getUTCFullYear());

/** The questions that a person can answer, and the one, if any, to put to them today. */
export function outcomesAt({ isLeaver, seekingSince, replies }: OutcomeFacts, now: Date): Outcome[] {
  const replyTo = (asked: OutcomeQuestion) => replies.find(({ question }) => question === asked);
  const isPast = (since: Date | null | undefined, days: number): boolean =>
    Boolean(since && since <= daysBefore(now, days));
  const admission = replyTo('admitted');
  const isTime = {
    admitted: isLeaver && !isAwaitingOffers(now),
    hired:
      isPast(seekingSince, DAYS_BEFORE_ASKING.jobSeeker) ||
      (admission?.answer === 'no' && isPast(admission.at, DAYS_BEFORE_ASKING.notAdmitted)),
  };
  const applies = { admitted: isLeaver, hired: isLeaver || seekingSince !== null };

  const questions = (['admitted', 'hired'] as const).filter((one) => applies[one] || replyTo(one)?.answer);
  const hasDeclined = replies.some(({ answer }) => answer === null);
  const due = hasDeclined ? undefined : questions.find((one) => isTime[one] && !replyTo(one));
  return questions.map((question) => ({
    question,
    answer: replyTo(question)?.answer ?? null,
    due: question === due,
  }));
}
