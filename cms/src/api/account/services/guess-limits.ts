import { secretFor } from '../../../environment';
import { type RateLimit, rateLimit } from '../../../platform/http/rate-limit';
import { isPassword, versionOf } from './passwords';

const HOUR = 60 * 60;

// Only wrong passwords count, so a whole school can sign in at once from one address.
const sourceMinute = rateLimit('guesses-a-minute', { points: 5, seconds: 60 });
const sourceHour = rateLimit('guesses-a-source', { points: 15, seconds: HOUR });
const circleHour = rateLimit('guesses-an-hour', { points: 30, seconds: HOUR });

// Guesses spread over many accounts. Past the first allowance an address is left the second, so that it is never shut out.
const addressBurst = rateLimit('guesses-an-address', { points: 300, seconds: 10 * 60 });
const addressTrickle = rateLimit('late-guesses-an-address', { points: 2, seconds: 10 });
const regulars = rateLimit('signed-in-at', { points: 1, seconds: 8 * 24 * HOUR });

const regularKey = (login: string, address: string): string => secretFor(`regular:${login} ${address}`);

/** For a week, no classmate's guesses at other accounts hold this one up at this address. */
export async function noteRegular(login: string, address: string): Promise<void> {
  await regulars.reset(regularKey(login, address));
  await regulars.spend(regularKey(login, address)).catch(() => undefined);
}

/** What a wrong password costs the address, if the account is new to it. */
async function addressLimitOf({ circle, source, login }: Guess): Promise<RateLimit | undefined> {
  if (circle !== 'stranger' || (await regulars.isUsedUp(regularKey(login, source)))) return undefined;
  return (await addressBurst.isUsedUp(source)) ? addressTrickle : addressBurst;
}

/** Each circle has its own allowance for an account, and no one source can use it up. */
export interface Guesser {
  circle: 'stranger' | 'known-browser' | 'signed-in';
  /** An address, a browser's mark or a session. */
  source: string;
}

interface Guess extends Guesser {
  /** An e-mail address or a sign-in name. */
  login: string;
  password: string;
}

/** Which of the two hashes the password has, if any. Throws `too-many-requests` after too many wrong ones. */
export async function tryPassword(
  hash: string | null | undefined,
  guess: Guess,
  schoolHash?: string | null,
): Promise<'own' | 'school' | undefined> {
  const { login, password, circle, source } = guess;
  const addressLimit = await addressLimitOf(guess);
  // A new password starts afresh: guesses at the old one say nothing about it.
  const circleKey = `${login} ${versionOf(hash)} ${circle}`;
  const sourceKey = `${circleKey} ${source}`;
  const check = () =>
    Promise.all([
      circleHour.check(circleKey),
      sourceHour.check(sourceKey),
      sourceMinute.check(sourceKey),
      addressLimit?.check(source),
    ]);

  await check();
  if (!(await isPassword(password, hash))) {
    // It starts no count afresh, or whoever holds it could guess the pupil's own password without end.
    if (schoolHash && (await isPassword(password, schoolHash))) return check().then(() => 'school');
    await sourceMinute.spend(sourceKey);
    await sourceHour.spend(sourceKey);
    await circleHour.spend(circleKey);
    await addressLimit?.spend(source);
    return undefined;
  }
  // Again, or a burst of guesses sent together would all pass the first check.
  await check();
  await Promise.all([
    sourceMinute.reset(sourceKey),
    sourceHour.reset(sourceKey),
    circleHour.reset(circleKey),
  ]);
  return 'own';
}
