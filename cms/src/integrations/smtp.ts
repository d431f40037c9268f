import { createTransport } from 'nodemailer';
import type { RenderedMail } from '../domain/mail/letter';
import { environment } from '../environment';

/** Also the organiser of calendar invitations. */
export const SENDER_ADDRESS = environment.MAIL_FROM ?? `no-reply@${new URL(environment.PUBLIC_URL).hostname}`;

const TIMEOUTS_MS = { connectionTimeout: 10_000, greetingTimeout: 10_000, socketTimeout: 30_000 };

/** `id` names the mail in its Message-ID. */
export async function sendMail(
  { senderName, to, calendar, ...message }: RenderedMail,
  id: string,
): Promise<void> {
  if (!environment.SMTP_URL) throw new Error('SMTP_URL is not set');
  // Beside an address, Nodemailer reads its options from the query only.
  const url = new URL(environment.SMTP_URL);
  for (const [name, milliseconds] of Object.entries(TIMEOUTS_MS))
    url.searchParams.set(name, `${milliseconds}`);

  await createTransport(url.href).sendMail({
    ...message,
    from: { name: senderName, address: SENDER_ADDRESS },
    to: { name: '', address: to },
    messageId: `<${id}@${SENDER_ADDRESS.split('@').at(-1)}>`,
    icalEvent: calendar,
    headers: { 'Auto-Submitted': 'auto-generated' },
  });
}

/** The server has no such mailbox. Any other failure, a wrong SMTP password included, may be cured in time. */
export const isRefusedForGood = (error: unknown): boolean =>
  error instanceof Error && 'response' in error && /^5\d\d[ -]5\.1\.[13]\b/.test(String(error.response));
