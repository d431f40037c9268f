import { clientAddress } from '../../../platform/http/client-address';
import { rateLimit } from '../../../platform/http/rate-limit';
import type { Context } from '../../../platform/http/routes';
import { existingGuestKey } from '../services/guests';

const HOUR = 60 * 60;
const DAY = 24 * HOUR;

const perPerson = [
  rateLimit('attempts-a-person-an-hour', { points: 60, seconds: HOUR }),
  rateLimit('attempts-a-person-a-day', { points: 200, seconds: DAY }),
];
// Room for a school of 500 to take all three scales in one lesson, and again later in the day.
const perAddress = [
  rateLimit('attempts-an-address-an-hour', { points: 2000, seconds: HOUR }),
  rateLimit('attempts-an-address-a-day', { points: 5000, seconds: DAY }),
];

/** Each attempt is a row. A person's own limit comes first, so what it refuses costs their classmates nothing. */
export async function limitAttempts(ctx: Context, userId: number | undefined): Promise<void> {
  const person = userId ?? existingGuestKey(ctx);
  if (person !== undefined) for (const limit of perPerson) await limit.spend(person);
  // A visitor can drop the cookie.
  if (!userId) for (const limit of perAddress) await limit.spend(clientAddress(ctx));
}
