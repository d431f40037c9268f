import { toReference } from '../../../platform/catalogue/present';
import { findUser, USER, type UserRow } from '../../../platform/users/accounts';
import { ownedRecords } from '../../../platform/users/personal-data';
import { type AccountType, fullName } from '../../../shared/accounts';
import type { Candidate, Consultants, Standing } from '../../../shared/appointments';
import { invalidField, PortalError } from '../../../shared/errors';
import type { Locale } from '../../../shared/locales';
import { mayBeChild } from '../../profile';
import { recordLook } from '../../staff-look';
import { consultationFields } from '../../../shared/kinds/consultation-fields';
import { activeAdvisors } from './advisors';
import { handOverStudents } from './closed-days';
import { type BookingContext, lastBookingContext } from './context';
import { advisorPages, consultations, openAt, withDiaries } from './records';

type ConsultantRow = UserRow & { consultationFields: { documentId: string }[] };

const APPOINTMENT = 'api::consultation.appointment';
const OWN_FIELDS = { consultationFields: { select: ['documentId'] } };

const appointments = () => strapi.db.query(APPOINTMENT);

export const formerTypeData = ownedRecords('appointment', APPOINTMENT, ['formerType', 'createdAt']);

/** Whoever can no longer advise loses their open bookings. */
export async function followAccountChange(userId: number, changes: Partial<UserRow>): Promise<void> {
  const { blocked, confirmed, accountType = 'consultant' } = changes;
  if (accountType !== 'consultant') {
    await formerTypeData.erase(userId);
    // If she is appointed again, she is asked again.
    await advisorPages().updateMany({ where: { userId }, data: { isPublic: false } });
  }
  if (blocked || confirmed === false || accountType !== 'consultant')
    await handOverStudents(userId, lastBookingContext());
}

/** Release 0.1.0 kept none, so those whom it appointed become employees. */
async function formerTypes(): Promise<(userId: number) => AccountType> {
  const rows: { userId: number; formerType: AccountType }[] = await appointments().findMany();
  return (userId) => rows.find((row) => row.userId === userId)?.formerType ?? 'employee';
}

export async function listConsultants(
  { catalogue, now }: BookingContext,
  locale: Locale,
): Promise<Consultants> {
  const users = (await strapi.db.query(USER).findMany({
    where: { accountType: 'consultant' },
    populate: OWN_FIELDS,
    orderBy: ['firstname', 'id'],
  })) as ConsultantRow[];
  const booked: { advisorId: number }[] = await consultations().findMany({
    where: openAt(now),
    select: ['advisorId'],
  });
  const formerTypeOf = await formerTypes();
  return {
    consultants: users.map((user) => ({
      id: user.id,
      name: fullName(user),
      email: user.email ?? '',
      suspended: Boolean(user.blocked),
      fields: [...new Set(user.consultationFields.map(({ documentId }) => documentId))],
      upcoming: booked.filter(({ advisorId }) => advisorId === user.id).length,
      formerType: formerTypeOf(user.id),
    })),
    fields: catalogue['consultation-fields'].sorted(locale).map((field) => toReference(field, locale)),
  };
}

/** One row a field, in whichever language has it. */
async function fieldRows(documentIds: string[]): Promise<number[]> {
  const rows: { id: number; documentId: string }[] = await strapi.db
    .query(consultationFields.uid)
    .findMany({ where: { documentId: documentIds }, orderBy: { locale: 'desc' } });
  const ids = new Map(rows.map(({ documentId, id }) => [documentId, id]));
  if (documentIds.some((documentId) => !ids.has(documentId))) throw invalidField('fields');
  return [...ids.values()];
}

async function appointable(email: string, context: BookingContext): Promise<UserRow> {
  const user = await findUser({ email });
  if (!user?.confirmed) throw new PortalError('no-such-account');
  if (await mayBeChild(user, context)) throw new PortalError('adults-only');
  return user;
}

export async function findCandidate(
  email: string,
  staffId: number,
  context: BookingContext,
): Promise<Candidate> {
  const user = await appointable(email, context);
  await recordLook({ userId: user.id, staffId, subject: 'account' }, context.now);
  return { name: fullName(user), email, accountType: user.accountType };
}

/** The person signs up like anyone else first, so the address is proven and staff never know a password. */
export async function appoint(email: string, fields: string[], context: BookingContext): Promise<void> {
  const { id } = await appointable(email, context);
  await withDiaries([id], async () => {
    const user = (await strapi.db
      .query(USER)
      .findOne({ where: { id }, populate: OWN_FIELDS })) as ConsultantRow;
    const isNew = user.accountType !== 'consultant';
    if (isNew) {
      await formerTypeData.erase(id);
      await appointments().create({ data: { userId: id, formerType: user.accountType } });
    }
    const kept = isNew ? [] : user.consultationFields.map(({ documentId }) => documentId);
    await strapi.db.query(USER).update({
      where: { id },
      data: { accountType: 'consultant', consultationFields: await fieldRows([...kept, ...fields]) },
    });
  });
}

/** `watchUsers` then ends their sessions and cancels their bookings, as after an edit in the Users form. */
export const changeConsultant = async (
  id: number,
  { standing, fields }: { standing?: Standing; fields?: string[] },
): Promise<void> =>
  // Any advisor's time may be offered to her students, and locks are taken in one order.
  withDiaries(
    [id, ...(await activeAdvisors(lastBookingContext().catalogue)).map((advisor) => advisor.id)],
    async () => {
      if ((await findUser({ id }))?.accountType !== 'consultant') throw new PortalError('not-found');
      const columns: Record<Standing, Partial<UserRow>> = {
        active: { blocked: false },
        suspended: { blocked: true },
        ended: { accountType: (await formerTypes())(id) },
      };
      await strapi.db.query(USER).update({
        where: { id },
        data: {
          ...(standing && columns[standing]),
          ...(fields && { consultationFields: await fieldRows(fields) }),
        },
      });
    },
  );
