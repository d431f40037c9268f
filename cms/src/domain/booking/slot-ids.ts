import { hash } from 'node:crypto';
import { MINUTE } from '../time';
import type { Span } from './spans';

const inBase36 = (milliseconds: number, digits: number): string =>
  (milliseconds / MINUTE).toString(36).padStart(digits, '0');

/**
 * A weekly slot is stored nowhere, so its id holds its time. The rest is a hash with a key that never leaves the
 * database: it does not say whose slot this is, nor that two slots are one person's.
 */
export function weeklySlotId(key: string, { start, end }: Span): string {
  const time = `w${inBase36(start, 6)}${inBase36(end - start, 2)}`;
  return time + hash('sha256', `${key} ${time}`).slice(0, 15);
}

export function spanInId(slotId: string): Span | undefined {
  const [, start, length] = /^w(0[0-9a-z]{5})([0-9a-z]{2})[0-9a-f]{15}$/.exec(slotId) ?? [];
  if (!start || !length) return undefined;
  const at = parseInt(start, 36) * MINUTE;
  return { start: at, end: at + parseInt(length, 36) * MINUTE };
}
