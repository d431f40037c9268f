import { withoutContactDetails } from '../../../../domain/booking/contact-details';
import { addMinutes } from '../../../../domain/time';
import type { Account } from '../../../../shared/accounts';
import type { Side } from '../../../../shared/consultations';
import { invalidField, PortalError } from '../../../../shared/errors';
import { REPLY_PROMISE_HOURS } from '../../../../shared/inquiries';
import { questionPath } from '../../../../shared/questions';
import type { BookingContext } from '../../../consultation';
import { tell } from '../notices';
import { heldBy } from './claims';
import { mayWrite, type QuestionRecord, withQuestion } from './records';
import { isGuarded, passOnDistress } from './safety';

type Step = (
  question: QuestionRecord,
  author: Account,
  text: string,
  context: BookingContext,
) => Promise<Partial<QuestionRecord>>;

const answer: Step = async (question, advisor, text, context) => {
  if (question.advisorId !== advisor.id) throw new PortalError('question-changed');
  // Refused, not cut, so that she can say it another way.
  if (withoutContactDetails(text) !== text && (await isGuarded(question.userId, context)))
    throw invalidField('text', 'no-contact-details');
  await tell(question.userId, 'answered', questionPath(question.reference));
  return {
    state: 'answered',
    answeredAt: question.answeredAt ?? context.now.toISOString(),
    answeredBy: question.answeredBy ?? advisor.id,
  };
};

/** After an answer, the wait starts again with the same advisor. More words for a question that waits change no clock. */
const followUp: Step = async ({ reference, state, advisorId, urgent }, asker, text, { now }) => {
  const isUrgent = (await passOnDistress(asker, text, now)) || urgent;
  if (state === 'open') return { urgent: isUrgent };
  if (advisorId) await tell(advisorId, 'followedUp', questionPath(reference));
  return {
    urgent: isUrgent,
    state: 'open',
    dueAt: addMinutes(now, REPLY_PROMISE_HOURS * 60).toISOString(),
    alertedHours: null,
    ...heldBy(advisorId, now),
  };
};

export const addMessage = (
  { reference }: QuestionRecord,
  from: Side,
  author: Account,
  text: string,
  context: BookingContext,
): Promise<void> =>
  withQuestion(reference, context.now, async (question) => {
    if (!mayWrite(question, from, context.now)) throw new PortalError('question-closed');
    const message = { from, text, sentAt: context.now.toISOString(), authorId: author.id };
    return {
      ...(await (from === 'advisor' ? answer : followUp)(question, author, text, context)),
      replies: [...(question.replies ?? []), message],
    };
  });
