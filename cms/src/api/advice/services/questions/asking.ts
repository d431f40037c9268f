import { anonymous } from '../../../../domain/advice/anonymous';
import { shorten } from '../../../../domain/shorten';
import { knownWords } from '../../../../platform/search/live-index';
import { withAccountLocked } from '../../../../platform/users/lock';
import type { Account } from '../../../../shared/accounts';
import { languageOfText } from '../../../../shared/bidi';
import { invalidField, PortalError } from '../../../../shared/errors';
import { DEFAULT_LOCALE } from '../../../../shared/locales';
import { ATTACHMENTS, QUESTION_LIMITS, type QuestionInput } from '../../../../shared/questions';
import { activeAdvisors, type BookingContext } from '../../../consultation';
import { inquiries, openInquiry } from '../../../inquiry';
import { tell } from '../notices';
import { advisorsFor, type QuestionRecord, QUESTIONS, withQuestion } from './records';
import { passOnDistress } from './safety';

const PREVIEW_LENGTH = 140;

export const startOf = (text: string): string => shorten(text.replace(/\s+/g, ' '), PREVIEW_LENGTH);

export async function ask(
  asker: Account,
  input: QuestionInput,
  { catalogue, now }: BookingContext,
): Promise<QuestionRecord> {
  const fieldId = catalogue['consultation-fields'].bySlug.get(input.field)?.documentId ?? null;
  const advisors = advisorsFor(await activeAdvisors(catalogue), [{ fieldId }]);
  if (!advisors.some(({ id }) => id !== asker.id)) throw invalidField('field', 'no-advisor');
  const { message } = input;
  const preview = startOf(anonymous(message, [asker.firstname, asker.lastname], await knownWords()));

  return withAccountLocked(asker.id, async () => {
    const urgent = await passOnDistress(asker, message, now);
    const waiting = await inquiries().count({ where: { ...QUESTIONS, userId: asker.id, state: 'open' } });
    if (!urgent && waiting >= QUESTION_LIMITS.waiting) throw new PortalError('questions-full');
    const attached = ATTACHMENTS.filter((part) => input[part]);
    const question = {
      userId: asker.id,
      name: '',
      email: '',
      language: languageOfText(message) ?? DEFAULT_LOCALE,
      message,
      urgent,
    };
    return (await openInquiry({ ...question, type: 'question' }, now, {
      fieldId,
      attached,
      preview,
    })) as QuestionRecord;
  });
}

export const withdrawQuestion = ({ reference }: QuestionRecord, now: Date): Promise<void> =>
  withQuestion(reference, now, async ({ state, advisorId, closedAt }) => {
    if (state === 'open' && advisorId) await tell(advisorId, 'withdrawn');
    return { state: 'closed', closedAt: closedAt ?? now.toISOString() };
  });

export const stopSharing = ({ reference }: QuestionRecord): Promise<void> =>
  withQuestion(reference, new Date(), () => ({ attached: [] }));
