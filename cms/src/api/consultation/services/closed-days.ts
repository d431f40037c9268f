import type { Holiday } from '../../../domain/booking/holidays';
import { OFFER_REACH } from '../../../domain/booking/offers';
import { isoOf, type Span, spanOf } from '../../../domain/booking/spans';
import { instantOf } from '../../../domain/booking/zones';
import type { ClosedDay, Period } from '../../../shared/consultations';
import { addDays, dayOf } from '../../../shared/days';
import { invalidField } from '../../../shared/errors';
import { activeAdvisor } from './advisors';
import { announce } from './announce';
import type { BookingContext } from './context';
import { calendarOf, hoursOf, storeHours } from './diaries';
import { makeOffers, offersFor, withdrawOffers } from './offers';
import {
  advisorPages,
  type ConsultationRecord,
  consultations,
  findConsultations,
  offers,
  openAt,
  withDiaries,
} from './records';
import { advance, NO_TIMERS } from './transitions';
import { advisorsWithPages, type AdvisorWithPage, type PageRecord } from './wishes';

const MOST_DAYS_AHEAD = 365;

async function addDayOff(
  advisorId: number,
  day: string,
  today: string,
  { catalogue }: BookingContext,
): Promise<void> {
  const [hours] = await hoursOf([await activeAdvisor(catalogue, advisorId)]);
  if (!hours || hours.schedule.daysOff.includes(day)) return;
  const daysOff = [...hours.schedule.daysOff.filter((other) => other >= today), day].sort();
  await storeHours({ ...hours, schedule: { ...hours.schedule, daysOff }, version: hours.version + 1 });
}

function spanOfDays(first: string, last: string, { settings }: BookingContext): Span {
  const startOf = (day: string): number => instantOf(`${day}T00:00`, settings.timeZone);
  return { start: startOf(first), end: startOf(addDays(last, 1)) };
}

const during = ({ start, end }: Span) => ({
  startsAt: { $lt: new Date(end) },
  endsAt: { $gt: new Date(start) },
});

interface Closure {
  span: Span;
  event: 'displaced' | 'displaced-by-holiday' | 'displaced-by-staff';
  /** Finds the bookings and the offers that lose their time. */
  where: object;
}

/** Holds other times for its students, and tells them. Any advisor's time may be offered, so call with all locked. */
async function displace(
  { span, event, where }: Closure,
  advisors: AdvisorWithPage[],
  context: BookingContext,
): Promise<void> {
  const by: 'advisor' | 'system' = event === 'displaced' ? 'advisor' : 'system';
  const end = span.end + OFFER_REACH;
  const changes = { ...NO_TIMERS, reason: '', cancelledBy: by, movableUntil: isoOf(end) };
  const displaced: ConsultationRecord[] = [];
  for (const booking of await findConsultations({ $and: [where, openAt(context.now)] }))
    displaced.push(await advance(booking, 'cancel', by, context, changes));
  const letDown = await withdrawOffers(where);

  const range = { start: Math.max(context.now.getTime(), span.start - OFFER_REACH), end };
  await makeOffers([...letDown, ...displaced], advisors, range, context);
  for (const booking of displaced) await announce(event, booking, context);
  for (const booking of letDown) await announce('offers-changed', booking, context);
}

/** Makes it a day off, and holds other times for its students. Done again, it finds nobody left to tell. */
export async function closeDay(advisorId: number, day: string, context: BookingContext): Promise<ClosedDay> {
  const { now, settings } = context;
  const today = dayOf(now, settings.timeZone);
  if (day < today) throw invalidField('day', 'in-the-past');
  if (day > addDays(today, MOST_DAYS_AHEAD)) throw invalidField('day', 'out-of-range');
  const span = spanOfDays(day, day, context);
  const onTheDay = { advisorId, ...during(span) };
  const advisors = await advisorsWithPages(context);

  return withDiaries(
    advisors.map(({ id }) => id),
    async () => {
      await addDayOff(advisorId, day, today, context);
      await displace({ span, event: 'displaced', where: onTheDay }, advisors, context);

      const waiting = await findConsultations({ ...onTheDay, movableUntil: { $gt: now } });
      const offersOf = await offersFor(waiting, now);
      return {
        day,
        waiting: waiting.length,
        offered: waiting.filter((one) => offersOf(one).length > 0).length,
      };
    },
  );
}

/** For an advisor who can no longer advise: her students are offered other advisors' times, as on a closed day. */
export async function handOverStudents(advisorId: number, context: BookingContext): Promise<void> {
  const where = { advisorId };
  const open = await findConsultations({ ...where, ...openAt(context.now) });
  const held: Period[] = await offers().findMany({ where });
  const spans = [...open, ...held].map(spanOf);
  if (spans.length === 0) return;
  const span = {
    start: Math.min(...spans.map(({ start }) => start)),
    end: Math.max(...spans.map(({ end }) => end)),
  };
  const others = (await advisorsWithPages(context)).filter(({ id }) => id !== advisorId);
  // With no fields she is never offered, and her page still says who is like her.
  const page: PageRecord | null = await advisorPages().findOne({ where: { userId: advisorId } });
  const advisors = [...others, { id: advisorId, name: '', fields: [], page: page ?? undefined }];
  await withDiaries(
    advisors.map(({ id }) => id),
    () => displace({ span, event: 'displaced-by-staff', where }, advisors, context),
  );
}

const notBegunIn = (span: Span, now: Date) => ({ $and: [during(span), { startsAt: { $gt: now } }] });

/** How many bookings a holiday on these days would cancel. */
export const bookingsOn = ({ firstDay, lastDay }: Holiday, context: BookingContext): Promise<number> =>
  consultations().count({
    where: { ...notBegunIn(spanOfDays(firstDay, lastDay, context), context.now), ...openAt(context.now) },
  });

/** Looks at what is booked, so it finds a holiday however it was entered. A meeting under way goes on. */
export async function clearHolidays(context: BookingContext): Promise<void> {
  const { now, settings } = context;
  const today = dayOf(now, settings.timeZone);
  for (const { firstDay, lastDay } of calendarOf(context).holidays) {
    if (lastDay < today) continue;
    const span = spanOfDays(firstDay, lastDay, context);
    const where = notBegunIn(span, now);
    const booked = await bookingsOn({ firstDay, lastDay }, context);
    if (booked + (await offers().count({ where })) === 0) continue;
    const advisors = await advisorsWithPages(context);
    await withDiaries(
      advisors.map(({ id }) => id),
      () => displace({ span, event: 'displaced-by-holiday', where }, advisors, context),
    );
  }
}
