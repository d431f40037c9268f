import { fullName } from '../../../shared/accounts';
import type { Consultants, Standing } from '../../../shared/appointments';
import { invalidField, PortalError } from '../../../shared/errors';
import type { Locale } from '../../../shared/locales';
import { findUser, USER, type UserRow } from '../../account/services/accounts';
import { toReference } from '../../catalogue/services/present';
import { FIELD } from '../kinds';
import type { BookingContext } from './context';
import { findConsultations, openAt, withDiaries } from './records';

type ConsultantRow = UserRow & { consultationFields: { documentId: string }[] };

export async function listConsultants(
  { catalogue, now }: BookingContext,
  locale: Locale,
): Promise<Consultants> {
  const users = (await strapi.db.query(USER).findMany({
    where: { accountType: 'consultant' },
    populate: { consultationFields: { select: ['documentId'] } },
    orderBy: ['firstname', 'id'],
  })) as ConsultantRow[];
  const booked = await findConsultations(openAt(now));
  return {
    consultants: users.map((user) => ({
      id: user.id,
      name: fullName(user),
      email: user.email,
      suspended: Boolean(user.blocked),
      fields: [...new Set(user.consultationFields.map(({ documentId }) => documentId))],
      upcoming: booked.filter(({ advisorId }) => advisorId === user.id).length,
    })),
    fields: catalogue['consultation-fields'].sorted(locale).map((field) => toReference(field, locale)),
  };
}

/** One row a field, in whichever language has it. */
async function fieldRows(documentIds: string[]): Promise<number[]> {
  const rows: { id: number; documentId: string }[] = await strapi.db
    .query(FIELD)
    .findMany({ where: { documentId: documentIds }, orderBy: { locale: 'desc' } });
  const ids = new Map(rows.map(({ documentId, id }) => [documentId, id]));
  if (documentIds.some((documentId) => !ids.has(documentId))) throw invalidField('fields');
  return [...ids.values()];
}

/** The person signs up like anyone else first, so the address is proven and staff never know a password. */
export async function appoint(email: string, fields: string[]): Promise<void> {
  const user = await findUser({ email });
  if (!user?.confirmed) throw new PortalError('no-such-account');
  await strapi.db.query(USER).update({
    where: { id: user.id },
    data: { accountType: 'consultant', consultationFields: await fieldRows(fields) },
  });
}

const STANDING_COLUMNS: Record<Standing, Partial<UserRow>> = {
  active: { blocked: false },
  suspended: { blocked: true },
  ended: { accountType: 'employee' },
};

/** `watchUsers` then ends their sessions and cancels their bookings, as after an edit in the Users form. */
export const changeConsultant = (
  id: number,
  { standing, fields }: { standing?: Standing; fields?: string[] },
): Promise<void> =>
  withDiaries([id], async () => {
    if ((await findUser({ id }))?.accountType !== 'consultant') throw new PortalError('not-found');
    await strapi.db.query(USER).update({
      where: { id },
      data: {
        ...(standing && STANDING_COLUMNS[standing]),
        ...(fields && { consultationFields: await fieldRows(fields) }),
      },
    });
  });
