import { daysBefore } from '../../../domain/time';
import { inTransaction } from '../../../platform/database/transactions';
import { holdUser } from '../../../platform/strapi/users-table';
import { deleteAccount, findUser, updateUser, USER, type UserRow } from '../../../platform/users/accounts';

const PENDING_DAYS = 7;

/**
 * A sign-up whose address nobody has proved, and which so belongs to nobody yet. Activation and every edit by staff
 * move `updatedAt`, so an account that staff have switched off is never taken for one.
 */
export const isPending = (user: UserRow): boolean =>
  !user.confirmed && !user.blocked && user.accountType !== 'consultant' && user.updatedAt === user.createdAt;

export const activateAccount = (id: number): Promise<void> =>
  updateUser(id, { confirmed: true, updatedAt: new Date().toISOString() });

/** Deletes the sign-up that waits on this address, with all that it holds. Says whether there was one. */
export const discardPending = (email: string): Promise<boolean> =>
  inTransaction(async (db) => {
    // Held, so that it is not activated between the check and the deletion.
    await holdUser(db, { email });
    const user = await findUser({ email });
    if (!user || !isPending(user)) return false;
    await deleteAccount(user.id);
    return true;
  });

export async function discardOldSignUps(now: Date): Promise<void> {
  const createdAt = { $lt: daysBefore(now, PENDING_DAYS) };
  const users = (await strapi.db
    .query(USER)
    .findMany({ where: { confirmed: false, createdAt } })) as UserRow[];
  for (const { email } of users.filter(isPending)) if (email) await discardPending(email);
}
