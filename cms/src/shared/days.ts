// A day is `YYYY-MM-DD` on the portal's clock. Arithmetic on it needs no time zone.

const dayFormats = new Map<string, Intl.DateTimeFormat>();

function partsOf(instant: Date | string, timeZone: string): Record<string, string> {
  const format =
    dayFormats.get(timeZone) ??
    new Intl.DateTimeFormat('en', {
      timeZone,
      hourCycle: 'h23',
      year: 'numeric',
      month: '2-digit',
      day: '2-digit',
      hour: '2-digit',
      minute: '2-digit',
    });
  dayFormats.set(timeZone, format);
  return Object.fromEntries(format.formatToParts(new Date(instant)).map(({ type, value }) => [type, value]));
}

export function dayOf(instant: Date | string, timeZone: string): string {
  const { year, month, day } = partsOf(instant, timeZone);
  return `${year}-${month}-${day}`;
}

/** `HH:mm`. */
export function clockOf(instant: Date | string, timeZone: string): string {
  const { hour, minute } = partsOf(instant, timeZone);
  return `${hour}:${minute}`;
}

const DATE_SHAPES = { year: /^\d{4}$/, month: /^\d{4}-\d\d$/, day: /^\d{4}-\d\d-\d\d$/ };
export type DatePrecision = keyof typeof DATE_SHAPES;

/** `Date` would read 30 February as a day in March. */
export const isRealDate = (text: string, precision: DatePrecision = 'day'): boolean =>
  DATE_SHAPES[precision].test(text) && Boolean(new Date(text).toJSON()?.startsWith(text));

const LAST_YEAR = 2100;

/** For a day that someone types. A later year is a slip of the finger. */
export const isLikelyDate = (text: string, precision: DatePrecision = 'day'): boolean =>
  isRealDate(text, precision) && parseInt(text) <= LAST_YEAR;

export const addDays = (day: string, days: number): string =>
  new Date(Date.parse(day) + days * 24 * 60 * 60_000).toISOString().slice(0, 10);

export const SPANS = ['day', 'week', 'month'] as const;
export type Span = (typeof SPANS)[number];

export interface DayRange {
  from: string;
  /** Exclusive. */
  to: string;
}

/** Weeks start on Sunday. */
export function rangeAround(day: string, span: Span): DayRange {
  if (span === 'day') return { from: day, to: addDays(day, 1) };
  if (span === 'week') {
    const from = addDays(day, -new Date(day).getUTCDay());
    return { from, to: addDays(from, 7) };
  }
  const from = `${day.slice(0, 7)}-01`;
  return { from, to: `${addDays(from, 31).slice(0, 7)}-01` };
}

export function daysIn({ from, to }: DayRange): string[] {
  const days = [];
  for (let day = from; day < to; day = addDays(day, 1)) days.push(day);
  return days;
}
