import { freeTimesOf } from '../../../domain/booking/diary';
import { isoOf, type Span } from '../../../domain/booking/spans';
import { DAY } from '../../../domain/time';
import { inTransaction } from '../../../platform/database/transactions';
import { type FreeDay, type FreeSlot, type FreeSlotList, MAX_LIMITS } from '../../../shared/consultations';
import { type Advisor, fieldsServed } from './advisors';
import type { BookingContext } from './context';
import { calendarOf, hoursOf, slotIdOf, type StoredDiary, withSlotsAndBookings } from './diaries';
import type { Slot } from './find-slot';
import { type ConsultationRecord, HOLDS_SLOT } from './records';
import type { AdvisorWithPage } from './wishes';

export interface Search {
  /** A slug. Without one, every field. */
  field?: string;
  /** A booking that is to move: it counts towards no gap or cap, and its own time is left out. */
  moving?: ConsultationRecord;
}

export interface Listing extends Search {
  limit: number;
  /** One slot for each start, for the person with this id. */
  distinctFor?: number;
}

async function freeIn(
  hours: StoredDiary[],
  range: Span,
  context: BookingContext,
  { field, moving }: Search,
): Promise<Slot[]> {
  const calendar = calendarOf(context);
  const fieldId = field
    ? (context.catalogue['consultation-fields'].bySlug.get(field)?.documentId ?? '')
    : undefined;
  const ownStart = moving && moving.state !== 'cancelled' && Date.parse(moving.startsAt);
  return (await withSlotsAndBookings(hours, range, moving?.id))
    .flatMap((diary) =>
      freeTimesOf(diary, range, calendar, fieldId)
        .filter(({ start }) => start !== ownStart || diary.advisor.id !== moving?.advisorId)
        .map((time) => ({ diary, time })),
    )
    .sort((a, b) => a.time.start - b.time.start || a.diary.advisor.id - b.diary.advisor.id);
}

/** The free times of these advisors that start in this range, earliest first. */
export const freeTimes = async (
  advisors: Advisor[],
  range: Span,
  context: BookingContext,
  search: Search = {},
): Promise<Slot[]> => freeIn(await hoursOf(advisors), range, context, search);

/** Ever longer ranges, so that a search ends early. The last has no end: single slots have no horizon. */
function* rangesFrom(from: number, firstLength: number, now: Date): Generator<Span> {
  const horizon = now.getTime() + MAX_LIMITS.horizonDays * DAY;
  let start = Math.max(from, now.getTime());
  for (let length = firstLength; start < horizon; start += length, length *= 2)
    yield { start, end: start + length };
  yield { start, end: Infinity };
}

/** The start of each advisor's first free time, by her id. */
export async function firstFreeTimes(
  advisors: Advisor[],
  context: BookingContext,
  search: Search,
): Promise<Map<number, number>> {
  const firsts = new Map<number, number>();
  let left = await hoursOf(advisors);
  for (const range of rangesFrom(0, 3 * DAY, context.now)) {
    if (left.length === 0) break;
    for (const { diary, time } of await freeIn(left, range, context, search))
      if (!firsts.has(diary.advisor.id)) firsts.set(diary.advisor.id, time.start);
    left = left.filter(({ advisor }) => !firsts.has(advisor.id));
  }
  return firsts;
}

/** By advisor: her bookings within a week of `time`. */
async function workloads(time: number, advisors: Advisor[]): Promise<Map<number, number>> {
  const rows = await inTransaction(async (db): Promise<{ advisor_id?: unknown; count?: unknown }[]> =>
    db('consultations')
      .select('advisor_id')
      .count({ count: '*' })
      .whereIn(
        'advisor_id',
        advisors.map(({ id }) => id),
      )
      .whereBetween('starts_at', [new Date(time - 7 * DAY), new Date(time + 7 * DAY)])
      .whereRaw(HOLDS_SLOT)
      .groupBy('advisor_id'),
  );
  return new Map(rows.map((row) => [Number(row.advisor_id), Number(row.count)]));
}

/** Each start goes to the least busy advisor. Among equals it depends on who asks, so that a class does not all pick one. */
function oneForEachStart(found: Slot[], workload: Map<number, number>, askerId: number): Slot[] {
  const loadOf = ({ diary }: Slot): number => workload.get(diary.advisor.id) ?? 0;
  const lightest = new Map<number, Slot[]>();
  for (const slot of found) {
    const equals = lightest.get(slot.time.start);
    const difference = equals?.[0] ? loadOf(slot) - loadOf(equals[0]) : -1;
    if (difference < 0) lightest.set(slot.time.start, [slot]);
    else if (difference === 0) equals?.push(slot);
  }
  return [...lightest.values()].flatMap((equals) => equals[askerId % equals.length] ?? []);
}

export function toFreeSlot({ diary, time }: Slot, field?: string, print = isoOf): FreeSlot {
  const { name, page }: AdvisorWithPage = diary.advisor;
  const fields = fieldsServed(diary.advisor, time).map(({ slug }) => slug);
  return {
    documentId: slotIdOf(diary, time),
    startsAt: print(time.start),
    endsAt: print(time.end),
    field: field ?? fields[0] ?? '',
    fields,
    advisor: page?.isPublic ? { name, slug: page.slug } : { name },
  };
}

/** At most `limit`, cut between two starts so that `nextAt` leads on. A single start is never cut. */
export async function listFreeSlots(
  advisors: Advisor[],
  range: Span,
  context: BookingContext,
  { limit, distinctFor, ...search }: Listing,
): Promise<FreeSlotList> {
  const hours = await hoursOf(advisors);
  const wanted = range.end - Math.max(range.start, context.now.getTime());
  const firstLength = limit === 1 ? DAY : Math.min(Math.max(wanted, 0), 7 * DAY) + DAY;

  let found: Slot[] = [];
  let next: Slot | undefined;
  for (const part of rangesFrom(range.start, firstLength, context.now)) {
    const free = await freeIn(hours, part, context, search);
    const workload = distinctFor !== undefined && free[0] && (await workloads(free[0].time.start, advisors));
    found = found.concat(workload ? oneForEachStart(free, workload, distinctFor ?? 0) : free);
    const first = found[0]?.time.start ?? 0;
    next = found.find(({ time }, index) => time.start >= range.end || (index >= limit && time.start > first));
    if (next) break;
  }
  const nextAt = next?.time.start ?? Infinity;
  // Thousands of slots share a few hundred times.
  const printed = new Map<number, string>();
  function print(instant: number): string {
    const text = printed.get(instant) ?? isoOf(instant);
    printed.set(instant, text);
    return text;
  }
  return {
    data: found
      .filter(({ time }) => time.start < nextAt)
      .map((slot) => toFreeSlot(slot, search.field, print)),
    meta: { nextAt: next ? isoOf(nextAt) : null },
  };
}

export async function listFreeDays(
  advisors: Advisor[],
  range: Span,
  context: BookingContext,
  search: Search,
): Promise<FreeDay[]> {
  const starts = new Map<string, Set<number>>();
  for (const { time } of await freeTimes(advisors, range, context, search))
    starts.set(time.day, (starts.get(time.day) ?? new Set<number>()).add(time.start));
  return [...starts].map(([day, { size }]) => ({ day, count: size }));
}
