import { randomBytes } from 'node:crypto';
import { isValidToken, signToken, subjectOf } from '../../../domain/signed-tokens';
import { DAY } from '../../../domain/time';
import { secretFor } from '../../../environment';
import { clientAddress } from '../../../platform/http/client-address';
import { readCookie, setPrivateCookie } from '../../../platform/http/cookies';
import type { Context } from '../../../platform/http/routes';
import { type Guesser, noteRegular } from '../services/guess-limits';

const COOKIE = 'darbi_browser';
const LIFETIME_MS = 90 * DAY;

const keyFor = (login: string): string => secretFor(`known-browser:${login}`);

/** The mark is random and opens nothing, and only the portal can tell which account it was signed for. */
export async function markBrowser(ctx: Context, login: string): Promise<void> {
  const expires = new Date(Date.now() + LIFETIME_MS);
  const mark = signToken(randomBytes(12).toString('base64url'), expires, keyFor(login));
  setPrivateCookie(ctx, COOKIE, mark, { expires, path: '/api/auth' });
  // School computers forget their cookies.
  await noteRegular(login, clientAddress(ctx));
}

/** A browser where the account last signed in has its own allowance, which guesses made elsewhere cannot use up. */
export function guesserOf(ctx: Context, login: string): Guesser {
  const mark = readCookie(ctx, COOKIE);
  return mark && isValidToken(mark, keyFor(login), new Date())
    ? { circle: 'known-browser', source: subjectOf(mark) }
    : { circle: 'stranger', source: clientAddress(ctx) };
}
