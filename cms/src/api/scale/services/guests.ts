import { createHash, randomBytes } from 'node:crypto';
import { daysBefore } from '../../../domain/time';
import { dropCookie, readCookie, setPrivateCookie } from '../../../platform/http/cookies';
import type { Context } from '../../../platform/http/routes';
import { optionalViewer } from '../../../platform/http/viewer';
import { PAGE_SIZE } from '../../../shared/limits';
import { GUEST_COOKIE } from '../../../shared/scales';
import { type AttemptRecord, attempts } from './attempts';
import { heldBy, offers, type Reader } from './readers';

const GUEST_ATTEMPT_DAYS = 30;

const keyOf = (cookie: string): string => createHash('sha256').update(cookie).digest('hex');

/** Marks this browser's attempts, so that they open in no other, and not after it closes. */
export function guestKeyOf(ctx: Context): string {
  const cookie = readCookie(ctx, GUEST_COOKIE) || randomBytes(24).toString('base64url');
  setPrivateCookie(ctx, GUEST_COOKIE, cookie);
  return keyOf(cookie);
}

export const forgetGuest = (ctx: Context): void => dropCookie(ctx, GUEST_COOKIE);

export function existingGuestKey(ctx: Context): string | undefined {
  const cookie = readCookie(ctx, GUEST_COOKIE);
  return cookie ? keyOf(cookie) : undefined;
}

export const readerOf = async (ctx: Context): Promise<Reader> => ({
  viewerId: (await optionalViewer(ctx))?.id,
  guestKey: existingGuestKey(ctx),
});

/** Newest first. */
export const guestAttemptsOf = async (reader: Reader): Promise<AttemptRecord[]> =>
  attempts().findMany({ where: await heldBy(reader), orderBy: { id: 'desc' }, limit: PAGE_SIZE.max });

/** At sign-up, since the activation mail may be opened in another browser, or after this one has closed. */
export async function offerGuestAttempts(ctx: Context, userId: number): Promise<void> {
  const guestKey = existingGuestKey(ctx);
  const held = guestKey ? await guestAttemptsOf({ guestKey }) : [];
  await withdrawOffers(userId);
  if (held.length > 0) await offers().createMany({ data: held.map(({ id }) => ({ userId, attemptId: id })) });
}

export async function withdrawOffers(userId: number): Promise<void> {
  await offers().deleteMany({ where: { userId } });
}

/** Only those named, which are the ones that the person was shown. */
export async function keepGuestAttempts(reader: Reader, userId: number, named: string[]): Promise<void> {
  await attempts().updateMany({
    where: { documentId: { $in: named }, ...(await heldBy(reader)) },
    data: { userId, guestKey: null, guestUntil: null, resendKey: null },
  });
}

export async function deleteOldGuestAttempts(now: Date): Promise<void> {
  const oldest = daysBefore(now, GUEST_ATTEMPT_DAYS);
  await attempts().deleteMany({ where: { userId: null, createdAt: { $lt: oldest } } });
  await offers().deleteMany({ where: { createdAt: { $lt: oldest } } });
}
