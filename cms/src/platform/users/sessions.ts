import { LRUCache } from 'lru-cache';
import type { Account } from '../../shared/accounts';
import { topic } from '../cluster/broadcast';
import { afterCommit } from '../database/transactions';
import { userOfSession } from '../strapi/session-account';
import { toAccount } from './accounts';

export interface Session {
  id: string;
  startedAt: Date;
  expiresAt: Date;
  account: Account;
}

/** Without a `sessionId`, every session of that person has ended. */
export interface SessionEnd {
  userId: number;
  sessionId?: string;
}

const endListeners: ((end: SessionEnd) => void)[] = [];
const endsElsewhere = topic<SessionEnd>('session-ended');

/** Logouts that the database could not record, as on a full disk: each session's user, by the session's id. */
const unsavedEnds = new Map<string, number>();
const unsavedElsewhere = topic<Required<SessionEnd>>('session-end-unsaved');
unsavedElsewhere.hear(({ sessionId, userId }) => unsavedEnds.set(sessionId, userId));

const sessions = () => strapi.sessionManager('users-permissions');

/** Strapi's refresh token never leaves this function, so a session cannot be extended. */
export async function startSession(userId: number, place?: string): Promise<string> {
  const refresh = await sessions().generateRefreshToken(String(userId), place, { type: 'session' });
  const access = await sessions().generateAccessToken(refresh.token);
  if ('error' in access) throw new Error(access.error);
  return access.token;
}

type Claims = NonNullable<ReturnType<ReturnType<typeof sessions>['validateAccessToken']>['payload']>;

const verified = new LRUCache<string, Claims>({ max: 10_000 });

/** Strapi parses its secret for every check, which takes longer than the rest of a small request. */
function claimsOf(token: string): Claims | undefined {
  const claims = verified.get(token) ?? sessions().validateAccessToken(token).payload;
  if (!claims || claims.exp * 1000 <= Date.now()) return undefined;
  verified.set(token, claims);
  return claims;
}

/** Whether or not the session still stands, so it grants nothing. */
export const sessionIdOf = (token: string): string | undefined => claimsOf(token)?.sessionId;

/** The one check of a token. It asks the database, so a revocation holds at once. The account may be locked. */
export async function anySessionOfToken(token: string): Promise<Session | undefined> {
  const payload = claimsOf(token);
  if (!payload || unsavedEnds.has(payload.sessionId)) return undefined;
  const user = await userOfSession(Number(payload.userId), payload.sessionId);
  if (!user) return undefined;
  return {
    id: payload.sessionId,
    startedAt: new Date(payload.iat * 1000),
    expiresAt: new Date(payload.exp * 1000),
    account: toAccount(user),
  };
}

/** For sockets, and whatever else is no route: a locked account has no session there. */
export async function sessionOfToken(token: string): Promise<Session | undefined> {
  const session = await anySessionOfToken(token);
  return session?.account.lockedAt ? undefined : session;
}

function announce(end: SessionEnd): void {
  endListeners.forEach((listener) => listener(end));
  endsElsewhere.send(end);
}

export async function endSessions(end: SessionEnd): Promise<void> {
  if (end.sessionId) await sessions().revokeSessionById(String(end.userId), end.sessionId);
  else await sessions().invalidateRefreshToken(String(end.userId));
  await afterCommit(() => announce(end));
}

/** Never fails: what the database cannot take now is refused from memory, and saved when it can be. */
export async function logOut(token: string): Promise<void> {
  const payload = claimsOf(token);
  if (!payload) return;
  const end = { userId: Number(payload.userId), sessionId: payload.sessionId };
  try {
    await endSessions(end);
  } catch (error) {
    strapi.log.warn(`A logout could not be saved yet: ${String(error)}`);
    unsavedEnds.set(end.sessionId, end.userId);
    unsavedElsewhere.send(end);
    announce(end);
  }
}

export async function saveUnsavedEnds(): Promise<void> {
  try {
    for (const [sessionId, userId] of unsavedEnds) {
      await endSessions({ userId, sessionId });
      unsavedEnds.delete(sessionId);
    }
  } catch {
    // The database is still failing, which `logOut` has logged. The next run tries again.
  }
}

/** Hears the sessions that any process ends. One that merely runs out is not announced: see `expiresAt`. */
export function onSessionEnded(listener: (end: SessionEnd) => void): void {
  endListeners.push(listener);
  endsElsewhere.hear(listener);
}
