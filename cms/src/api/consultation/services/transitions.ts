import { reminderTime } from '../../../domain/booking/timing';
import { type Actor, nextState } from '../../../domain/booking/transitions';
import type { ConsultationAction, Outcome } from '../../../shared/consultations';
import { PortalError } from '../../../shared/errors';
import { announce } from './announce';
import { openRoom } from './chat/rooms';
import { type BookingContext, lastBookingContext } from './context';
import {
  type ConsultationRecord,
  consultations,
  findConsultations,
  offers,
  openAt,
  withBooking,
  withDiaries,
} from './records';

type Changes = Partial<ConsultationRecord>;

export const NO_TIMERS: Changes = { expiresAt: null, remindAt: null };

/** The only writer of `state`. It writes nothing unless the booking is still as the caller read it. */
export async function advance(
  record: ConsultationRecord,
  action: ConsultationAction,
  actor: Actor,
  { now }: Pick<BookingContext, 'now'>,
  changes: Changes,
): Promise<ConsultationRecord> {
  const state = nextState(record, action, actor, now);
  if (!state) throw new PortalError('booking-changed');
  const data = { movableUntil: null, ...changes, state, sequence: record.sequence + 1 };
  const { count } = await consultations().updateMany({
    where: { id: record.id, sequence: record.sequence },
    data,
  });
  if (count !== 1) throw new PortalError('booking-changed');
  if (record.movableUntil) await offers().deleteMany({ where: { bookingId: record.id } });
  return { ...record, ...data };
}

async function announced(
  event: Parameters<typeof announce>[0],
  change: Promise<ConsultationRecord>,
  context: BookingContext,
): Promise<ConsultationRecord> {
  const record = await change;
  await announce(event, record, context);
  return record;
}

/** `seenSlotId` keeps an advisor from approving a time that the student changed while the page was open. */
export const approve = (
  record: ConsultationRecord,
  seenSlotId: string | undefined,
  context: BookingContext,
) =>
  withBooking(record, async (current) => {
    if (seenSlotId && seenSlotId !== current.slotId) throw new PortalError('booking-changed');
    const changes = {
      expiresAt: null,
      answeredAt: context.now.toISOString(),
      remindAt: reminderTime(current, context.now)?.toISOString() ?? null,
      roomId: await openRoom(current),
    };
    return announced('confirmed', advance(current, 'approve', 'advisor', context, changes), context);
  });

export const decline = (record: ConsultationRecord, reason: string, context: BookingContext) =>
  withBooking(record, (current) =>
    announced(
      'declined',
      advance(current, 'decline', 'advisor', context, {
        ...NO_TIMERS,
        reason,
        answeredAt: context.now.toISOString(),
      }),
      context,
    ),
  );

export const expire = (record: ConsultationRecord, context: BookingContext) =>
  withBooking(record, (current) =>
    announced('expired', advance(current, 'expire', 'system', context, NO_TIMERS), context),
  );

/** For callers that hold the advisor's lock already. */
export const cancelLocked = (
  record: ConsultationRecord,
  by: Actor,
  reason: string,
  context: BookingContext,
) =>
  announced(
    `cancelled-by-${by}`,
    advance(record, 'cancel', by, context, { ...NO_TIMERS, reason, cancelledBy: by }),
    context,
  );

export const cancel = (record: ConsultationRecord, by: Actor, reason: string, context: BookingContext) =>
  withBooking(record, (current) => cancelLocked(current, by, reason, context));

/** Cancels what a student can no longer attend, and tells the advisors. */
export const cancelOpenBookings = (studentId: number): Promise<void> =>
  withDiaries([studentId], async () => {
    for (const record of await findConsultations({ studentId, ...openAt(new Date()) }))
      await cancelLocked(record, 'system', '', lastBookingContext());
  });

export const recordOutcome = (record: ConsultationRecord, outcome: Outcome, context: BookingContext) =>
  withBooking(record, (current) => {
    const action = outcome === 'completed' ? 'complete' : 'mark-no-show';
    return announced(outcome, advance(current, action, 'advisor', context, NO_TIMERS), context);
  });
