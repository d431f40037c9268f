import type { Calendar, Diary, FieldSpan } from '../../../domain/booking/diary';
import { type Holiday, readDay } from '../../../domain/booking/holidays';
import { weeklySlotId } from '../../../domain/booking/slot-ids';
import { periodOf, type Span, spanOf } from '../../../domain/booking/spans';
import { DAY, MINUTE } from '../../../domain/time';
import { type Collection, derivedFrom, versionOf } from '../../../platform/catalogue/collection';
import type { Entry } from '../../../platform/catalogue/definition';
import { inTransaction } from '../../../platform/database/transactions';
import { versionOfRow } from '../../../platform/http/edits';
import {
  EMPTY_SCHEDULE,
  MAX_LIMITS,
  type Period,
  type Schedule,
  SLOT_MINUTES,
} from '../../../shared/consultations';
import { DEFAULT_LOCALE } from '../../../shared/locales';
import type { Advisor } from './advisors';
import type { BookingContext } from './context';
import { HOLDS_SLOT, SCHEDULE } from './records';

export interface StoredDiary extends Diary {
  advisor: Advisor;
  /** Makes the ids of her weekly slots. */
  key: string;
  version: number;
}

interface ScheduleRow {
  documentId: string;
  userId: number;
  schedule: Partial<Schedule>;
  cleared: Period[] | null;
  kept: (Period & Pick<FieldSpan, 'fieldId'>)[] | null;
  version: number | null;
}

interface TimeRow {
  advisor_id: number;
  slot_id: string;
  field_id?: string | null;
  starts_at: Date | number;
  ends_at: Date | number;
}

/** A time depends on the bookings of its whole day, which may have 25 hours, and on those a buffer away. */
const REACH = DAY + (60 + MAX_LIMITS.bufferMinutes + SLOT_MINUTES.max) * MINUTE;

const schedules = () => strapi.db.query(SCHEDULE);

const holidaysIn = derivedFrom(({ entries }: Collection<'holidays'>) =>
  entries.flatMap((entry): (Holiday & { entry: Entry }) | [] => {
    const stored = versionOf(entry, DEFAULT_LOCALE);
    const firstDay = readDay(String(stored.firstDay));
    return firstDay ? { entry, firstDay, lastDay: readDay(String(stored.lastDay)) ?? firstDay } : [];
  }),
);

export const calendarOf = ({ catalogue, settings, now }: BookingContext) =>
  ({
    zone: settings.timeZone,
    now: now.getTime(),
    holidays: holidaysIn(catalogue.holidays),
  }) satisfies Calendar;

export const slotIdOf = ({ key }: StoredDiary, time: Span & { slotId: string | null }): string =>
  time.slotId ?? weeklySlotId(key, time);

/** Their weekly hours and the changes to them, with no single slots or bookings yet. */
export async function hoursOf(advisors: Advisor[]): Promise<StoredDiary[]> {
  const rows: ScheduleRow[] = await schedules().findMany({
    where: { userId: advisors.map(({ id }) => id) },
    select: ['documentId', 'userId', 'schedule', 'cleared', 'kept', 'version'],
  });
  const byAdvisor = new Map(rows.map((row) => [row.userId, row]));
  return advisors.map((advisor) => {
    const row = byAdvisor.get(advisor.id);
    return {
      advisor,
      key: row?.documentId ?? '',
      version: versionOfRow(row ?? {}),
      schedule: { ...EMPTY_SCHEDULE, ...row?.schedule },
      fieldIds: advisor.fields.map(({ documentId }) => documentId),
      removed: row?.cleared?.map(spanOf) ?? [],
      kept: row?.kept?.map((slot) => ({ ...spanOf(slot), fieldId: slot.fieldId })) ?? [],
      singles: [],
      bookings: [],
    };
  });
}

/** Adds all that bears on the times in `range`, in three queries for any number of advisors. */
export async function withSlotsAndBookings(
  hours: StoredDiary[],
  range: Span,
  ignoredBooking = 0,
): Promise<StoredDiary[]> {
  const diaries = new Map(
    hours.map((diary): [number, StoredDiary] => [diary.advisor.id, { ...diary, singles: [], bookings: [] }]),
  );
  // Knex, since Strapi's query engine takes ten times as long over thousands of rows.
  const [singles, bookings] = await inTransaction(async (db): Promise<[TimeRow[], TimeRow[]]> => {
    const near = (table: string) => {
      const rows = db(table)
        .select('advisor_id', 'starts_at', 'ends_at')
        .whereIn('advisor_id', [...diaries.keys()])
        .where('starts_at', '>', new Date(range.start - REACH));
      return Number.isFinite(range.end) ? rows.where('starts_at', '<', new Date(range.end + REACH)) : rows;
    };
    return [
      await near('time_slots').select('document_id as slot_id', 'field_id'),
      [
        ...(await near('consultations')
          .select('slot_id')
          .whereRaw(HOLDS_SLOT)
          .whereNot('id', ignoredBooking)),
        // An offer keeps its time, gap and place under the cap from everyone but its own booking.
        ...(await near('slot_offers').select('slot_id').whereNot('booking_id', ignoredBooking)),
      ],
    ];
  });
  const timeIn = (row: TimeRow) => ({
    start: Number(row.starts_at),
    end: Number(row.ends_at),
    slotId: row.slot_id,
    fieldId: row.field_id ?? null,
  });
  for (const row of singles) diaries.get(row.advisor_id)?.singles.push(timeIn(row));
  for (const row of bookings) diaries.get(row.advisor_id)?.bookings.push(timeIn(row));
  return [...diaries.values()];
}

export async function diaryOf(advisor: Advisor, range: Span, ignoredBooking?: number): Promise<StoredDiary> {
  const [diary] = await withSlotsAndBookings(await hoursOf([advisor]), range, ignoredBooking);
  return diary as StoredDiary;
}

/** Call under the advisor's lock. */
export async function storeHours({ advisor, schedule, removed, kept, version }: StoredDiary): Promise<void> {
  const data = {
    schedule,
    version,
    cleared: removed.map(periodOf),
    kept: kept.map((slot) => ({ ...periodOf(slot), fieldId: slot.fieldId })),
  };
  const { count } = await schedules().updateMany({ where: { userId: advisor.id }, data });
  if (count === 0) await schedules().create({ data: { ...data, userId: advisor.id } });
}

/** Whose weekly slot has this id. */
export async function ownerOfWeekly(slotId: string, span: Span): Promise<number | undefined> {
  const rows: ScheduleRow[] = await schedules().findMany({ select: ['documentId', 'userId'] });
  return rows.find(({ documentId }) => weeklySlotId(documentId, span) === slotId)?.userId;
}
