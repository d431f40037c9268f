import { inTransaction } from '../../../database/transactions';
import { invalidField, PortalError } from '../../../shared/errors';
import { mailPasswordChanged } from './account-mail';
import { findUser, USER, type UserRow } from './accounts';
import { forgetGuesses, tryPassword } from './guess-limits';
import { hashPassword } from './passwords';
import { endSessions } from './sessions';

export async function authenticate(email: string, password: string, address?: string): Promise<UserRow> {
  const user = await findUser({ email });
  if (!(await tryPassword(user, { email, password, address })) || !user)
    throw new PortalError('wrong-credentials');
  // Said only to someone who knows the password.
  if (user.blocked) throw new PortalError('account-blocked');
  if (!user.confirmed) throw new PortalError('not-activated');
  return user;
}

/** Asks a signed-in person for their password again. A wrong one is reported on the form's `field`. */
export async function confirmPassword(userId: number, password: string, field: string): Promise<UserRow> {
  const user = await findUser({ id: userId });
  if (user && (await tryPassword(user, { email: user.email, password }))) return user;
  throw invalidField(field, 'wrong-password');
}

/** Ends every session. It also activates the account, since a reset link proves the address. */
export async function replacePassword(user: UserRow, password: string): Promise<void> {
  const hash = await hashPassword(password);
  await inTransaction(async () => {
    // Conditional on the old hash, so that one link cannot be used twice at once.
    const { count } = await strapi.db.query(USER).updateMany({
      where: { id: user.id, password: user.password },
      data: { password: hash, confirmed: true },
    });
    if (count === 0) throw new PortalError('link-expired');
    await endSessions({ userId: user.id });
    await mailPasswordChanged(user);
  });
  await forgetGuesses(user.email);
}
