import { DateTime } from 'luxon';
import type { Period } from '../../shared/consultations';
import { addDays, dayOf } from '../../shared/days';
import { MINUTE } from '../time';

const utc = (time: DateTime): string => time.toJSDate().toISOString();

/** An ISO date or time as UTC. One without an offset is read on the portal's clock. */
export function readTime(text: string, zone: string): string | undefined {
  const time = DateTime.fromISO(text, { zone });
  return time.isValid && /^[1-8]\d{3}-/.test(text) ? utc(time) : undefined;
}

const MOST_REMEMBERED = 50_000;

/** A zone's rules are slow to consult, and a hundred diaries ask about the same few days. */
function remembered<Key, Value>(work: (key: Key, zone: string) => Value): typeof work {
  let known = { zone: '', values: new Map<Key, Value>() };
  return (key, zone) => {
    if (known.zone !== zone || known.values.size > MOST_REMEMBERED) known = { zone, values: new Map() };
    const value = known.values.get(key) ?? work(key, zone);
    known.values.set(key, value);
    return value;
  };
}

/** `YYYY-MM-DDTHH:mm` on the portal's clock, in milliseconds. */
export const instantOf = remembered((wallTime: string, zone) =>
  DateTime.fromISO(wallTime, { zone }).toMillis(),
);

/** The day after `day`, and its weekday. */
export const dayFacts = remembered((day: string) => ({
  next: addDays(day, 1),
  weekday: new Date(day).getUTCDay(),
}));

// In every zone a day begins on a quarter of an hour.
const QUARTER = 15 * MINUTE;
const dayOfQuarter = remembered((quarter: number, zone) => dayOf(new Date(quarter * QUARTER), zone));

export const dayAt = (instant: number, zone: string): string =>
  dayOfQuarter(Math.floor(instant / QUARTER), zone);

export function wholeDay(now: Date, zone: string): Period {
  const start = DateTime.fromJSDate(now, { zone }).startOf('day');
  return { startsAt: utc(start), endsAt: utc(start.plus({ days: 1 })) };
}
