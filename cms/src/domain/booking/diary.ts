import type { Schedule, SlotStatus } from '../../shared/consultations';
import { addDays } from '../../shared/days';
import { MINUTE } from '../time';
import type { Holiday } from './holidays';
import { isSameSpan, meets, type Span } from './spans';
import { liesInHours, weeklySlotsOn } from './weekly-hours';
import { dayAt, dayFacts } from './zones';

export interface FieldSpan extends Span {
  /** Null when it serves all of the advisor's fields. */
  fieldId: string | null;
}

/** All that is stored about one advisor's time. Everything else is worked out from it. */
export interface Diary {
  schedule: Schedule;
  fieldIds: string[];
  singles: (FieldSpan & { slotId: string })[];
  /** Times that she took out of her weekly hours. */
  removed: Span[];
  /** Weekly slots that she keeps for one field. One counts only while her hours give that slot. */
  kept: FieldSpan[];
  /** Those that hold their time. */
  bookings: (Span & { slotId: string })[];
}

export interface Calendar {
  zone: string;
  now: number;
  holidays: Holiday[];
}

export interface DiaryTime extends FieldSpan {
  day: string;
  status: SlotStatus;
  single: boolean;
  /** Null for a weekly slot that nobody holds, which is stored nowhere. */
  slotId: string | null;
}

export const holidayOn = <Of extends Holiday>(day: string, holidays: Of[]): Of | undefined =>
  holidays.find(({ firstDay, lastDay }) => firstDay <= day && day <= lastDay);

function closureOn(day: string, { daysOff }: Schedule, { holidays }: Calendar) {
  if (daysOff.includes(day)) return 'day-off';
  return holidayOn(day, holidays) && 'holiday';
}

/** Why nobody may meet then. A slot that runs past midnight needs both its days. */
export const closureOf = ({ start, end }: Span, schedule: Schedule, calendar: Calendar) =>
  closureOn(dayAt(start, calendar.zone), schedule, calendar) ??
  closureOn(dayAt(end - 1, calendar.zone), schedule, calendar);

/** Each span is filed under every day on which it, or the `margin` around it, lies. */
function byDay<Item extends Span>(items: Item[], zone: string, margin = 0): (day: string) => Item[] {
  const days = new Map<string, Item[]>();
  for (const item of items) {
    const [first, last] = [dayAt(item.start - margin, zone), dayAt(item.end + margin, zone)];
    for (const day of first === last ? [first] : [first, last]) {
      const filed = days.get(day);
      if (filed) filed.push(item);
      else days.set(day, [item]);
    }
  }
  return (day) => days.get(day) ?? [];
}

function weeklyDays({ horizonDays }: Schedule, range: Span, { zone, now }: Calendar): string[] {
  const today = dayAt(now, zone);
  const [first, horizon] = [dayAt(Math.max(range.start, now), zone), addDays(today, horizonDays)];
  if (range.end <= range.start || (range.end <= now && dayAt(range.end - 1, zone) < today)) return [];
  const last = Number.isFinite(range.end) ? dayAt(range.end - 1, zone) : horizon;
  const days = [];
  for (let day = first; day <= last && day <= horizon; day = dayFacts(day, zone).next) days.push(day);
  return days;
}

/** A slot that starts before midnight can reach this far into the next day. */
const LONGEST_SLOT = 60 * MINUTE;

/**
 * The one truth about an advisor's hours: each of her times that starts in `range`, in order, with the reason if it is
 * not offered. The student's list, the advisor's calendar and the booking check all read this.
 */
export function timesOf(diary: Diary, range: Span, calendar: Calendar): DiaryTime[] {
  const { schedule, fieldIds, singles, removed, kept, bookings } = diary;
  const { zone, now } = calendar;
  const buffer = schedule.bufferMinutes * MINUTE;
  const bookingsNear = byDay(bookings, zone, buffer + LONGEST_SLOT);
  const [singlesOn, removedOn] = [byDay(singles, zone), byDay(removed, zone)];
  const isInRange = ({ start }: Span): boolean => range.start <= start && start < range.end;
  const keptFor = (span: Span): string | null => kept.find((one) => isSameSpan(one, span))?.fieldId ?? null;

  const meetings = new Map<string, number>();
  for (const { start } of bookings) {
    const day = dayAt(start, zone);
    meetings.set(day, (meetings.get(day) ?? 0) + 1);
  }

  function statusOf(span: Span, day: string, fieldId: string | null): SlotStatus {
    if (span.start <= now) return 'past';
    if (fieldId === null ? fieldIds.length === 0 : !fieldIds.includes(fieldId)) return 'no-field';
    if (span.start <= now + schedule.noticeMinutes * MINUTE) return 'too-soon';
    if (schedule.dailyCap > 0 && (meetings.get(day) ?? 0) >= schedule.dailyCap) return 'day-full';
    return buffer > 0 && bookingsNear(day).some((booking) => meets(booking, span, buffer))
      ? 'too-close'
      : 'free';
  }

  // A booking is always shown, whatever has become of the hours around it.
  const times = bookings.filter(isInRange).map((booking): DiaryTime => {
    const { start, end, slotId } = booking;
    const day = dayAt(start, zone);
    const single = singlesOn(day).find((slot) => slot.slotId === slotId);
    const fieldId = single ? single.fieldId : keptFor(booking);
    return { start, end, day, status: 'booked', single: Boolean(single), slotId, fieldId };
  });

  for (const slot of singles.filter(isInRange)) {
    const { start, end, slotId, fieldId } = slot;
    const day = dayAt(start, zone);
    if (bookingsNear(day).some((booking) => meets(booking, slot))) continue;
    const status = closureOf(slot, schedule, calendar) ?? statusOf(slot, day, fieldId);
    times.push({ start, end, day, status, single: true, slotId, fieldId });
  }

  for (const day of weeklyDays(schedule, range, calendar)) {
    const closure = closureOn(day, schedule, calendar);
    const [taken, holes] = [[...bookingsNear(day), ...singlesOn(day)], removedOn(day)];
    for (const slot of weeklySlotsOn(schedule, day, zone)) {
      if (!isInRange(slot) || taken.some((other) => meets(other, slot))) continue;
      const fieldId = keptFor(slot);
      const status =
        closure ?? (holes.some((hole) => meets(hole, slot)) ? 'removed' : statusOf(slot, day, fieldId));
      times.push({ start: slot.start, end: slot.end, day, status, single: false, slotId: null, fieldId });
    }
  }
  return times.sort((a, b) => a.start - b.start);
}

/** What a student is offered: in one field, or in any. */
export const freeTimesOf = (diary: Diary, range: Span, calendar: Calendar, fieldId?: string): DiaryTime[] =>
  timesOf(diary, range, calendar).filter((time) => time.status === 'free' && serves(diary, time, fieldId));

export const serves = ({ fieldIds }: Diary, time: FieldSpan, fieldId?: string): boolean =>
  fieldId === undefined || (fieldIds.includes(fieldId) && (time.fieldId ?? fieldId) === fieldId);

/** The bookings that new hours leave no place for. A limit, a holiday or a nearer horizon displaces none. */
export function displacedBy(next: Schedule, diary: Diary, { zone, now }: Calendar): Diary['bookings'] {
  const { schedule, singles, bookings } = diary;
  const newDaysOff = next.daysOff.filter((day) => !schedule.daysOff.includes(day));
  return bookings.filter((booking) => {
    if (booking.start <= now) return false;
    if ([booking.start, booking.end - 1].some((at) => newDaysOff.includes(dayAt(at, zone)))) return true;
    const isSingle = singles.some(({ slotId }) => slotId === booking.slotId);
    return !isSingle && liesInHours(booking, schedule, zone) && !liesInHours(booking, next, zone);
  });
}

/** A change to a weekly slot ends with the hours that gave the slot, so that it cannot surprise her later. */
export function changesThatLast(
  next: Schedule,
  { schedule, removed, kept }: Diary,
  { zone, now }: Calendar,
): Pick<Diary, 'removed' | 'kept'> {
  const meetsSlotOf = (hours: Schedule, span: Span): boolean =>
    weeklySlotsOn(hours, dayAt(span.start, zone), zone).some((slot) => meets(slot, span));
  return {
    removed: removed.filter(
      (span) => span.end > now && meetsSlotOf(schedule, span) && meetsSlotOf(next, span),
    ),
    kept: kept.filter(
      (span) =>
        span.end > now &&
        weeklySlotsOn(next, dayAt(span.start, zone), zone).some((slot) => isSameSpan(slot, span)),
    ),
  };
}
