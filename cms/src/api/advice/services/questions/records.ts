import { followUpCutoff } from '../../../../domain/booking/timing';
import { addMinutes } from '../../../../domain/time';
import type { Account } from '../../../../shared/accounts';
import type { Side } from '../../../../shared/consultations';
import { PortalError } from '../../../../shared/errors';
import { REPLY_PROMISE_HOURS } from '../../../../shared/inquiries';
import { QUESTION_LIMITS } from '../../../../shared/questions';
import type { Advisor } from '../../../consultation';
import { findInquiry, type InquiryRecord, withInquiry } from '../../../inquiry';

/** A written question is an inquiry of its own type. It is `open` whenever the asker waits. */
export const QUESTIONS = { type: 'question' };

export interface QuestionRecord extends InquiryRecord {
  userId: number;
  fieldId: string;
}

export const findQuestion = (reference: string): Promise<QuestionRecord> =>
  findInquiry(reference, QUESTIONS) as Promise<QuestionRecord>;

/** Hands `change` the question as it is once its row is locked, and stores what that gives. */
export const withQuestion = (
  reference: string,
  now: Date,
  change: (question: QuestionRecord) => Promise<Partial<QuestionRecord>> | Partial<QuestionRecord>,
): Promise<void> =>
  withInquiry(reference, now, async (inquiry) => change(inquiry as QuestionRecord), QUESTIONS);

function sideOf({ userId, advisorId }: QuestionRecord, viewer: Account): Side | undefined {
  if (userId === viewer.id) return 'student';
  return advisorId === viewer.id && viewer.accountType === 'consultant' ? 'advisor' : undefined;
}

/** To anyone but its asker and the advisor who has it, a question does not exist. */
export async function ownQuestion(
  reference: string,
  viewer: Account,
  only?: Side,
): Promise<{ question: QuestionRecord; side: Side }> {
  const question = await findQuestion(reference);
  const side = sideOf(question, viewer);
  if (!side) throw new PortalError('not-found');
  if (only && side !== only) throw new PortalError('forbidden');
  return { question, side };
}

export const advisorsFor = (advisors: Advisor[], requests: { fieldId: string | null }[]): Advisor[] => {
  const wanted = new Set(requests.map(({ fieldId }) => fieldId));
  return advisors.filter(({ fields }) => fields.some(({ documentId }) => wanted.has(documentId)));
};

export const threadOf = ({ message, createdAt, userId, replies }: QuestionRecord) => [
  { from: 'student' as Side, text: message, sentAt: createdAt, authorId: userId },
  ...(replies ?? []).map(({ from = 'advisor', ...reply }) => ({ from, ...reply })),
];

export const askedAt = ({ dueAt }: Pick<QuestionRecord, 'dueAt'>): string =>
  addMinutes(dueAt, -REPLY_PROMISE_HOURS * 60).toISOString();

/** A thread lasts 14 days from the answer to the asker's last message, so that an adult has no standing line to a child. */
export function isLive(question: QuestionRecord, now: Date): boolean {
  if (question.state !== 'answered') return question.state === 'open';
  const thread = threadOf(question);
  const answer = thread[thread.map(({ from }) => from).lastIndexOf('student') + 1];
  return answer !== undefined && new Date(answer.sentAt) > followUpCutoff(now);
}

/** An advisor can always answer what waits. */
export const mayWrite = (question: QuestionRecord, side: Side, now: Date): boolean =>
  isLive(question, now) &&
  ((side === 'advisor' && question.state === 'open') ||
    threadOf(question).filter(({ from }) => from === side).length < QUESTION_LIMITS.messages);
