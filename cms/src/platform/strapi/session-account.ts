// Strapi asks for a session and for its user apart, through the Query Engine. Every signed-in request needs both.
import type { Account } from '../../shared/accounts';
import { type Database, inTransaction } from '../database/transactions';

/** The part of a user's row that makes an `Account`. */
export interface SessionUser extends Omit<Account, 'locale' | 'email' | 'signInName' | 'lockedAt'> {
  email: string | null;
  language: Account['locale'];
  signInName?: string | null;
  lockedAt?: string | null;
}

const USER_OF_SESSION = `
  select id, document_id as "documentId", email, sign_in_name as "signInName", locked_at as "lockedAt",
    firstname, lastname, account_type as "accountType", language, provider
  from up_users
  where id = ? and confirmed and blocked is not true and exists (
    select 1 from strapi_sessions where session_id = ? and origin = 'users-permissions' and expires_at > ?)`;

/** One statement, so that an unlocking, which ends sessions, is seen whole or not at all. */
export async function userOfSession(userId: number, sessionId: string): Promise<SessionUser | undefined> {
  const ask = (db: Database): Promise<SessionUser[] | { rows: SessionUser[] }> =>
    db.raw(USER_OF_SESSION, [userId, sessionId, new Date()]);
  const found = await (strapi.db.inTransaction() ? inTransaction(ask) : ask(strapi.db.connection));
  const [user] = Array.isArray(found) ? found : found.rows;
  return user?.lockedAt ? { ...user, lockedAt: new Date(user.lockedAt).toISOString() } : user;
}
