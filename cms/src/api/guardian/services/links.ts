import { inTransaction } from '../../../platform/database/transactions';
import { withAccountLocked } from '../../../platform/users/lock';
import type { Account } from '../../../shared/accounts';
import { PortalError } from '../../../shared/errors';
import type { Sharing } from '../../../shared/guardians';
import { withdrawInvitation } from './invitations';
import { tellOtherEnd } from './notices';
import { eitherEnd, type LinkRecord, links } from './records';

function found(link: LinkRecord | null): LinkRecord {
  if (!link) throw new PortalError('not-found');
  return link;
}

export const setSharing = (student: Account, documentId: string, changes: Partial<Sharing>): Promise<void> =>
  withAccountLocked(student.id, async () => {
    const where = { documentId, studentId: student.id };
    const { sharing } = found(await links().findOne({ where }));
    await links().updateMany({ where, data: { sharing: { ...sharing, ...changes } } });
  });

export const setVideoConsent = (
  guardian: Account,
  documentId: string,
  given: boolean,
  now: Date,
): Promise<void> =>
  inTransaction(async () => {
    const { studentId } = found(
      await links().update({
        where: { documentId, guardianId: guardian.id },
        data: { videoConsentAt: given ? now : null },
      }),
    );
    await tellOtherEnd(studentId, given ? 'consented' : 'withdrew', guardian);
  });

/** Gives the student's guardian, and keeps the link from ending until the caller's transaction does. */
export const holdLink = (studentId: number, documentId: string): Promise<number> =>
  inTransaction(async (db) => {
    await db('guardian_links')
      .where({ document_id: documentId, student_id: studentId })
      .forUpdate()
      .select('id');
    return found(await links().findOne({ where: { documentId, studentId } })).guardianId;
  });

/** Null if it has ended already, as when the other person was first. */
export const endLink = (
  person: Account,
  documentId: string,
): Promise<Pick<LinkRecord, 'studentId' | 'guardianId'> | null> =>
  inTransaction(async () => {
    const ended: LinkRecord | null = await links().delete({ where: { documentId, ...eitherEnd(person.id) } });
    if (!ended && (await links().count({ where: { documentId } })) === 0) return null;
    const { studentId, guardianId } = found(ended);
    // Otherwise a code that the guardian has seen would let them straight back in.
    await withdrawInvitation(studentId);
    await tellOtherEnd(studentId === person.id ? guardianId : studentId, 'ended', person);
    return { studentId, guardianId };
  });
