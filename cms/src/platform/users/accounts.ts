import { type Account, loginOf } from '../../shared/accounts';
import { signInKeyOf } from '../../shared/pupil-names';
import { inTransaction } from '../database/transactions';
import type { SessionUser } from '../strapi/session-account';
import { ACTIVE_USERS } from '../strapi/users-table';

export const USER = 'plugin::users-permissions.user';
const ROLE = 'plugin::users-permissions.role';

export interface UserRow extends SessionUser {
  /** A bcrypt hash. People who sign in with Google have none. */
  password: string | null;
  confirmed: boolean;
  blocked: boolean;
  googleId?: string | null;
  /** The address that the résumé builder knows, and what its password is made from if not `documentId`. */
  resumeAddress?: string | null;
  resumeSeed?: string | null;
  /** A pupil's sign-in name, as it is looked up. */
  signInKey?: string | null;
  /** The hash of their recovery code. */
  recoveryKey?: string | null;
  /** The school that made the account, and may reset it until it has an e-mail. */
  schoolId?: number | null;
  /** The hash of the password that was set with that school's reset code. It opens the account locked. */
  schoolPassword?: string | null;
  createdAt: string;
  updatedAt: string;
}

export const toAccount = (user: SessionUser): Account => ({
  id: user.id,
  documentId: user.documentId,
  email: user.email ?? '',
  ...(user.signInName && { signInName: user.signInName }),
  ...(user.lockedAt && { lockedAt: user.lockedAt }),
  firstname: user.firstname,
  lastname: user.lastname,
  accountType: user.accountType,
  locale: user.language,
  provider: user.provider,
});

export const findUser = (
  where: { id: number } | { email: string } | { googleId: string } | { signInKey: string },
): Promise<UserRow | null> => strapi.db.query(USER).findOne({ where }) as Promise<UserRow | null>;

export const findUserByLogin = (login: string): Promise<UserRow | null> =>
  findUser(login.includes('@') ? { email: login } : { signInKey: signInKeyOf(login) });

export async function findAccounts(ids: number[]): Promise<Map<number, Account>> {
  const users = (await strapi.db.query(USER).findMany({ where: { id: { $in: ids } } })) as UserRow[];
  return new Map(users.map((user) => [user.id, toAccount(user)]));
}

/** In order: all that can sign in, or those among these. */
export async function activeUserIds(among?: number[]): Promise<number[]> {
  if (among?.length === 0) return [];
  const db = strapi.db.connection;
  const ids: number[] = await db.from(db.raw(ACTIVE_USERS)).orderBy('id').pluck('id');
  const named = new Set(among ?? ids);
  return ids.filter((id) => named.has(id));
}

export const findAccount = async (id: number): Promise<Account | undefined> =>
  (await findAccounts([id])).get(id);

/** Goes past the Document Service, which would hash the password again, on the event loop. */
export async function createUser(
  user: Omit<UserRow, 'id' | 'documentId' | 'blocked' | 'createdAt' | 'updatedAt'>,
): Promise<UserRow> {
  // The role grants nothing, but the admin's form wants one.
  const role = (await strapi.db.query(ROLE).findOne({ where: { type: 'authenticated' } })) as { id: number };
  return strapi.db
    .query(USER)
    .create({ data: { ...user, username: loginOf(user), role: role.id } }) as Promise<UserRow>;
}

export async function updateUser(id: number, changes: Partial<Omit<UserRow, 'id'>>): Promise<void> {
  const data = { ...changes, ...(changes.email && { username: changes.email }) };
  await strapi.db.query(USER).updateMany({ where: { id }, data });
}

/** All that the person owns goes with it: see `watchUsers`. */
export async function deleteAccount(userId: number): Promise<void> {
  await inTransaction(() => strapi.db.query(USER).delete({ where: { id: userId } }));
}
