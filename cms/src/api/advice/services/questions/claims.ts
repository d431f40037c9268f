import { addMinutes } from '../../../../domain/time';
import { withAccountLocked } from '../../../../platform/users/lock';
import { failedWith, PortalError } from '../../../../shared/errors';
import { QUESTION_LIMITS } from '../../../../shared/questions';
import { activeAdvisors, type Advisor, type BookingContext } from '../../../consultation';
import { inquiries } from '../../../inquiry';
import { tell, tellOfQueue } from '../notices';
import { advisorsFor, type QuestionRecord, QUESTIONS, withQuestion } from './records';

const CLAIM_MINUTES = QUESTION_LIMITS.claimHours * 60;

export const heldBy = (advisorId: number | null, now: Date): Partial<QuestionRecord> => ({
  advisorId,
  claimedAt: advisorId ? now.toISOString() : null,
});

export const claimEnd = ({ state, claimedAt }: QuestionRecord): Date | null =>
  state === 'open' && claimedAt ? addMinutes(claimedAt, CLAIM_MINUTES) : null;

/** Her own lock keeps her cap, and the question's gives it one winner. */
export const claimQuestion = (reference: string, advisor: Advisor, now: Date): Promise<void> =>
  withAccountLocked(advisor.id, () =>
    withQuestion(reference, now, async (question) => {
      if (question.advisorId === advisor.id) return {};
      if (question.userId === advisor.id || advisorsFor([advisor], [question]).length === 0)
        throw new PortalError('not-found');
      if (question.advisorId || question.state !== 'open') throw new PortalError('question-taken');
      const held = await inquiries().count({ where: { ...QUESTIONS, advisorId: advisor.id, state: 'open' } });
      if (held >= QUESTION_LIMITS.held) throw new PortalError('claims-full');
      return heldBy(advisor.id, now);
    }),
  );

/** Tells her colleagues, and gives the columns of a question in the queue. */
export async function backToQueue(
  question: QuestionRecord,
  advisors: Advisor[],
  now: Date,
): Promise<Partial<QuestionRecord>> {
  const ids = advisorsFor(advisors, [question]).map(({ id }) => id);
  await tellOfQueue(ids.filter((id) => id !== question.advisorId && id !== question.userId));
  return heldBy(null, now);
}

export async function handBack(
  { reference, advisorId }: QuestionRecord,
  { catalogue, now }: BookingContext,
): Promise<void> {
  const advisors = await activeAdvisors(catalogue);
  await withQuestion(reference, now, (question) => {
    if (question.advisorId !== advisorId || question.state !== 'open')
      throw new PortalError('question-changed');
    return backToQueue(question, advisors, now);
  });
}

/** Frees what an advisor has held for a day without answering, and what waits for one who has left. */
export async function releaseForgotten(
  advisors: Advisor[],
  { catalogue, now }: BookingContext,
): Promise<void> {
  const stale: Pick<QuestionRecord, 'reference'>[] = await inquiries().findMany({
    where: {
      ...QUESTIONS,
      state: 'open',
      advisorId: { $notNull: true },
      $or: [
        { claimedAt: { $lte: addMinutes(now, -CLAIM_MINUTES) } },
        { advisorId: { $notIn: advisors.map(({ id }) => id) } },
      ],
    },
    select: 'reference',
  });
  for (const { reference } of stale) {
    await withQuestion(reference, now, async (question) => {
      const [{ advisorId, lapsedWith }, end] = [question, claimEnd(question)];
      if (!advisorId || !end) return {};
      if ((await activeAdvisors(catalogue, advisorId)).length === 0)
        return backToQueue(question, advisors, now);
      if (end > now) return {};
      await tell(advisorId, 'lapsed');
      return {
        ...(await backToQueue(question, advisors, now)),
        lapsedWith: [...(lapsedWith ?? []), advisorId],
      };
    }).catch((error: unknown) => {
      // Its asker has just deleted their account.
      if (!failedWith(error, 'not-found')) throw error;
    });
  }
}
