import { withoutContactDetails } from '../../../../domain/booking/contact-details';
import { toReference } from '../../../../platform/catalogue/present';
import { findAccounts } from '../../../../platform/users/accounts';
import { fullName } from '../../../../shared/accounts';
import type { Side } from '../../../../shared/consultations';
import type { Locale } from '../../../../shared/locales';
import type { Question, QuestionAction, QuestionSummary } from '../../../../shared/questions';
import type { BookingContext } from '../../../consultation';
import { answerTimes } from './answer-times';
import { startOf } from './asking';
import { attachedOf } from './attachments';
import { claimEnd } from './claims';
import { askedAt, isLive, mayWrite, type QuestionRecord, threadOf } from './records';
import { isGuarded, reportedIn } from './safety';

/** This is all that an advisor sees before she claims it. */
export function toSummary(
  question: QuestionRecord,
  side: Side,
  locale: Locale,
  { catalogue }: BookingContext,
): QuestionSummary {
  const { reference, state, language, urgent, attached, message, preview } = question;
  const field = catalogue['consultation-fields'].byId.get(question.fieldId);
  return {
    ...{ reference, state, language },
    field: field ? toReference(field, locale) : null,
    preview: side === 'student' ? startOf(message) : urgent ? '' : (preview ?? ''),
    urgent: Boolean(urgent),
    attached: attached ?? [],
    askedAt: askedAt(question),
  };
}

function actionsOf(question: QuestionRecord, side: Side, now: Date): QuestionAction[] {
  const { state, answeredAt, helped, proposed } = question;
  const allowed: Record<QuestionAction, boolean> = {
    write: mayWrite(question, side, now),
    report: reportedIn(question, side) !== null,
    release: side === 'advisor' && state === 'open',
    propose: side === 'advisor' && answeredAt !== null && !proposed,
    withdraw: side === 'student' && isLive(question, now),
    rate: side === 'student' && answeredAt !== null && helped === null,
  };
  return (Object.keys(allowed) as QuestionAction[]).filter((action) => allowed[action]);
}

export async function presentQuestion(
  question: QuestionRecord,
  side: Side,
  locale: Locale,
  context: BookingContext,
): Promise<Question> {
  const { userId, advisorId } = question;
  const [summary, thread] = [toSummary(question, side, locale, context), threadOf(question)];
  const people = await findAccounts([...thread.map(({ authorId }) => authorId), advisorId ?? userId]);
  const guarded = await isGuarded(userId, context);
  const shown = (text: string): string =>
    guarded && side === 'advisor' ? withoutContactDetails(text) : text;
  function nameOf(id: number | null): string {
    const account = id && people.get(id);
    return account ? fullName(account) : '';
  }
  const isShared = summary.attached.length > 0 && isLive(question, context.now);
  const isFirstWait = side === 'student' && question.state === 'open' && !question.answeredAt;

  return {
    ...summary,
    ...{ side, guarded },
    otherName: side === 'student' ? nameOf(advisorId) : shown(people.get(userId)?.firstname ?? ''),
    messages: thread.map(({ from, text, sentAt, authorId }) => ({
      ...{ from, sentAt },
      text: shown(text),
      author: from === 'advisor' ? nameOf(authorId) : '',
    })),
    shared: isShared ? await attachedOf(userId, summary.attached, locale) : null,
    actions: actionsOf(question, side, context.now),
    claimEndsAt: (side === 'advisor' && claimEnd(question)?.toISOString()) || null,
    answerTime: isFirstWait ? (await answerTimes(context.now))(question.fieldId) : null,
    proposed: side === 'advisor' && Boolean(question.proposed),
  };
}
