import { LRUCache } from 'lru-cache';
import { poolUse } from '../strapi/pool';
import { onSessionEnded, sessionIdOf } from '../users/sessions';
import { Capacity } from './capacity';
import type { Context } from './routes';
import { tokenOf } from './viewer';

/** The places of a request that hashes a password, so that newcomers have four hashes running at most. */
export const HASH_SIZE = 4;

let hashes = 0;

/** A hash is made beside the event loop, which looks idle meanwhile. */
export function whileHashing<Result>(hash: Promise<Result>): Promise<Result> {
  hashes += 1;
  return hash.finally(() => (hashes -= 1));
}

/** Twice the database's connections. More would only move the line to where nobody goes first, and delay each refusal. */
export const capacity = new Capacity({
  places: 5 * HASH_SIZE,
  reserved: HASH_SIZE,
  isHeldUp: () => hashes > 0 || poolUse().waiting > 0,
  warn: (message) => strapi.log.warn(message),
});

const ended = new LRUCache<string, true>({ max: 50_000 });
onSessionEnded(({ sessionId }) => sessionId && ended.set(sessionId, true));

/** The session whose token the portal signed, unless it is known to have ended. It asks no database, and grants only a place. */
export function claimedSession(ctx: Context): string | undefined {
  const token = tokenOf(ctx);
  const session = token && sessionIdOf(token);
  return session && !ended.has(session) ? session : undefined;
}

/** After a request. If its route looked the session up and found none, the token buys no place again. */
export function noteIfEnded({ state }: Context, session?: string): void {
  if (session && 'viewerSession' in state && !state.viewerSession) ended.set(session, true);
}
