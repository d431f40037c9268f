import { createHmac } from 'node:crypto';
import { CONTACT_CODE_DIGITS } from '../../shared/consultations';
import { addMinutes } from '../time';

/** A code works for at least this long, and at most twice as long. */
export const CODE_MINUTES = 10;

/** Needs no storage: it follows from the key, the `claim` (an account and an address) and the time. */
export function contactCode(claim: string, key: string, now: Date): string {
  const window = Math.floor(now.getTime() / (CODE_MINUTES * 60_000));
  const digest = createHmac('sha256', key).update(`${window} ${claim}`).digest();
  return String(digest.readUIntBE(0, 6) % 10 ** CONTACT_CODE_DIGITS).padStart(CONTACT_CODE_DIGITS, '0');
}

export const isContactCode = (code: string, claim: string, key: string, now: Date): boolean =>
  [now, addMinutes(now, -CODE_MINUTES)].some((time) => contactCode(claim, key, time) === code);
