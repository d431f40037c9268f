import { daysBefore } from '../../../domain/time';
import { ensurePartialUniqueIndex } from '../../../platform/database/constraints';
import { failedWith } from '../../../shared/errors';
import { turnVideoConsentOnOnce } from '../../guardian';
import { activeAdvisors } from './advisors';
import { announce } from './announce';
import { clearHolidays, handOverStudents } from './closed-days';
import { type BookingContext, bookingContext } from './context';
import {
  type ConsultationRecord,
  consultations,
  findConsultations,
  HOLDS_SLOT,
  offers,
  openAt,
  slots,
  withBooking,
} from './records';
import { expire } from './transitions';

/** Every process sweeps. The one that comes second finds the booking changed, and moves on. */
async function forEachBooking(
  where: object,
  work: (record: ConsultationRecord) => Promise<unknown>,
): Promise<void> {
  for (const record of await findConsultations(where)) {
    await work(record).catch((error: unknown) => {
      if (failedWith(error, 'booking-changed')) return;
      strapi.log.error(`Consultation ${record.id} could not be updated: ${String(error)}`);
    });
  }
}

const remind = (record: ConsultationRecord, context: BookingContext): Promise<void> =>
  withBooking(record, async (current) => {
    const { count } = await consultations().updateMany({
      where: { id: current.id, remindAt: { $lte: context.now } },
      data: { remindAt: null },
    });
    if (count === 1 && new Date(current.startsAt) > context.now) await announce('reminder', current, context);
  });

export async function sweepBookings(): Promise<void> {
  const context = await bookingContext();
  const { now } = context;
  await forEachBooking({ state: 'requested', expiresAt: { $lte: now } }, (record) => expire(record, context));
  await forEachBooking({ state: 'confirmed', remindAt: { $lte: now } }, (record) => remind(record, context));

  // What `watchUsers` missed: an advisor changed in the database itself, or just before a crash.
  const active = (await activeAdvisors(context.catalogue)).map(({ id }) => id);
  const lapsed = { $or: [{ heldUntil: { $lte: now } }, { advisorId: { $notIn: active } }] };
  if ((await offers().count({ where: lapsed })) > 0) await offers().deleteMany({ where: lapsed });
  await forEachBooking({ ...openAt(now), advisorId: { $notIn: active } }, async (record) => {
    // Asked again, since an advisor may have been appointed after the list was read.
    const [advisor] = await activeAdvisors(context.catalogue, record.advisorId);
    if (!advisor) await handOverStudents(record.advisorId, context);
  });
  await clearHolidays(context);
}

const SLOTS_KEPT_DAYS = 42;

export async function deleteOldSlots(now: Date): Promise<void> {
  await slots().deleteMany({ where: { endsAt: { $lt: daysBefore(now, SLOTS_KEPT_DAYS) } } });
}

export async function startConsultations(): Promise<void> {
  await ensurePartialUniqueIndex('consultations_held_slot_idx', 'consultations', ['slot_id'], HOLDS_SLOT);
  await turnVideoConsentOnOnce();
}
