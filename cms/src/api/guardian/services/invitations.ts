import { createHmac, randomInt } from 'node:crypto';
import { inTransaction } from '../../../database/transactions';
import { secretFor } from '../../../environment';
import { rateLimit } from '../../../http/rate-limit';
import type { Account } from '../../../shared/accounts';
import { invalidField } from '../../../shared/errors';
import { INVITATION, type Invitation, type Sharing } from '../../../shared/guardians';
import { tellOtherEnd } from './notices';
import { GUARDIAN_INVITATION, links } from './records';

const tries = rateLimit('guardian-codes', { points: 10, seconds: 60 * 60 });

const invitations = () => strapi.db.query(GUARDIAN_INVITATION);

const keyOf = (code: string): string =>
  createHmac('sha256', secretFor('guardian-codes')).update(code).digest('hex');

/** A new code replaces the student's earlier one. */
export async function invite(student: Account, sharing: Sharing, now: Date): Promise<Invitation> {
  const code = String(randomInt(10 ** INVITATION.digits)).padStart(INVITATION.digits, '0');
  const expiresAt = new Date(now.getTime() + INVITATION.hours * 60 * 60 * 1000).toISOString();
  await inTransaction(async () => {
    await invitations().deleteMany({ where: { userId: student.id } });
    await invitations().create({ data: { userId: student.id, codeKey: keyOf(code), sharing, expiresAt } });
  });
  return { code, expiresAt };
}

export async function acceptInvitation(guardian: Account, code: string, now: Date): Promise<void> {
  await tries.spend(guardian.id);
  await inTransaction(async () => {
    const where = { codeKey: keyOf(code), expiresAt: { $gt: now }, userId: { $ne: guardian.id } };
    const invitation: { userId: number; sharing: Sharing } | null = await invitations().findOne({ where });
    // Whoever deletes the row has used the code, however many try it at once.
    const { count } = await invitations().deleteMany({ where });
    if (!invitation || count === 0) throw invalidField('code', 'invitation-unknown');

    const pair = { studentId: invitation.userId, guardianId: guardian.id };
    const { sharing } = invitation;
    if (!(await links().update({ where: pair, data: { sharing } })))
      await links().create({ data: { ...pair, sharing } });
    await tellOtherEnd(invitation.userId, 'linked', guardian);
  });
}
