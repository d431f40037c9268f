import { isIP } from 'node:net';
import axios from 'axios';
import { createTransport, type SendMailOptions } from 'nodemailer';
import type { RenderedMail } from '../domain/mail/letter';
import type { Environment } from '../shared/environment';
import { type Grant, KeptToken } from './kept-token';

const TIMEOUTS_MS = { connectionTimeout: 10_000, greetingTimeout: 10_000, socketTimeout: 30_000 };

/** Also the organiser of calendar invitations. */
export const senderAddress = ({ MAIL_FROM, PUBLIC_URL }: Environment): string =>
  MAIL_FROM ?? `no-reply@${new URL(PUBLIC_URL).hostname}`;

const senderDomain = (settings: Environment): string => senderAddress(settings).replace(/^.*@/, '');

/** Beside an address, Nodemailer reads its options from the query only. The operator's own query wins. */
function withDefaults(smtpUrl: string, settings: Environment): URL {
  const url = new URL(smtpUrl);
  const domains = [new URL(settings.PUBLIC_URL).hostname, senderDomain(settings)];
  const defaults = {
    ...TIMEOUTS_MS,
    // Otherwise the password goes in the clear to a server that offers no STARTTLS.
    requireTLS: Boolean(url.username),
    // A container's own name is no domain, and relays refuse the [127.0.0.1] that Nodemailer then greets with.
    name: domains.find((name) => name.includes('.') && !isIP(name)),
  };
  for (const [option, value] of Object.entries(defaults)) {
    if (value && !url.searchParams.has(option)) url.searchParams.set(option, String(value));
  }
  return url;
}

/** Nodemailer's own OAuth2 lacks the client-credentials grant, which Exchange Online uses. */
async function fetchToken(tokenUrl: string, settings: Environment): Promise<Grant> {
  const { SMTP_OAUTH_REFRESH_TOKEN: refreshToken, SMTP_OAUTH_SCOPE: scope } = settings;
  const form = new URLSearchParams({
    client_id: settings.SMTP_OAUTH_CLIENT_ID ?? '',
    client_secret: settings.SMTP_OAUTH_CLIENT_SECRET ?? '',
    grant_type: refreshToken ? 'refresh_token' : 'client_credentials',
    ...(refreshToken && { refresh_token: refreshToken }),
    ...(scope && { scope }),
  });
  const { status, data } = await axios.post<{ access_token?: string; expires_in?: number; error?: string }>(
    tokenUrl,
    form,
    { timeout: TIMEOUTS_MS.connectionTimeout, maxRedirects: 0, validateStatus: null },
  );
  if (!data.access_token) throw new Error(`SMTP_OAUTH_TOKEN_URL gave no token: ${data.error ?? status}`);
  return { value: data.access_token, seconds: data.expires_in ?? 0 };
}

/** The function that sends one mail. Its `id` names the mail in its Message-ID. */
export function mailSender(settings: Environment): (mail: RenderedMail, id: string) => Promise<void> {
  const token = new KeptToken();

  async function oauthLogin(url: URL): Promise<object | undefined> {
    const tokenUrl = settings.SMTP_OAUTH_TOKEN_URL;
    if (!tokenUrl) return undefined;
    const accessToken = await token.get(() => fetchToken(tokenUrl, settings));
    return { type: 'OAuth2', user: decodeURIComponent(url.username), accessToken };
  }

  return async ({ senderName, to, calendar, ...message }, id) => {
    if (!settings.SMTP_URL) throw new Error('SMTP_URL is not set');
    const url = withDefaults(settings.SMTP_URL, settings);
    const mail: SendMailOptions & { auth?: object } = {
      ...message,
      auth: await oauthLogin(url),
      from: { name: senderName, address: senderAddress(settings) },
      to: { name: '', address: to },
      messageId: `<${id}@${senderDomain(settings)}>`,
      icalEvent: calendar,
      headers: { 'Auto-Submitted': 'auto-generated' },
    };
    await createTransport(url.href)
      .sendMail(mail)
      .catch((error: NodeJS.ErrnoException) => {
        if (error.code === 'EAUTH') token.forget();
        throw error;
      });
  };
}
