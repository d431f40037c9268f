import { CODE_MINUTES, contactCode, isContactCode } from '../../../domain/booking/contact-code';
import { secretFor } from '../../../environment';
import { rateLimit } from '../../../platform/http/rate-limit';
import { queueMail } from '../../../platform/outbox/outbox';
import type { Account } from '../../../shared/accounts';
import { invalidField } from '../../../shared/errors';

const sentByPerson = rateLimit('contact-codes-a-person', { points: 5, seconds: 15 * 60 });
// No limit is a mailbox's own, since a stranger could use that up.
const sentInADay = rateLimit('contact-codes-a-day', { points: 20, seconds: 24 * 60 * 60 });
const guesses = rateLimit('contact-code-guesses', { points: 5, seconds: 15 * 60 });

const claim = (account: Account, email: string): string => `${account.id} ${email}`;

export async function mailContactCode(account: Account, email: string, now: Date): Promise<void> {
  await sentByPerson.spend(account.id);
  await sentInADay.spend(account.id);
  const code = contactCode(claim(account, email), secretFor('contact-codes'), now);
  await queueMail({
    to: { ...account, email },
    words: {
      ar: {
        subject: 'رمز تأكيد بريدك',
        paragraphs: ['اكتب هذا الرمز في نموذج الحجز لتصلك رسائل الاستشارة على هذا البريد.'],
        facts: [{ label: 'الرمز', value: code }],
        note: `يعمل الرمز ${CODE_MINUTES} دقائق. إن لم تطلبه فتجاهل الرسالة.`,
      },
      en: {
        subject: 'Your confirmation code',
        paragraphs: [
          'Type this code into the booking form to get the consultation’s messages at this address.',
        ],
        facts: [{ label: 'Code', value: code }],
        note: `The code works for ${CODE_MINUTES} minutes. If you did not ask for it, ignore this message.`,
      },
    },
  });
}

/** The account's own address is proven already. */
export async function requireProvenAddress(
  account: Account,
  { email, code }: { email: string; code?: string },
  now: Date,
): Promise<void> {
  if (email === account.email) return;
  if (!code) throw invalidField('code', 'code-required');
  // Counted before the check, so that guesses sent at the same moment are all counted.
  const key = claim(account, email);
  await guesses.spend(key);
  if (!isContactCode(code, key, secretFor('contact-codes'), now)) throw invalidField('code', 'code-wrong');
  await guesses.reset(key);
}
