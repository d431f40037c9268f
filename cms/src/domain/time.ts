export const MINUTE = 60_000;
export const DAY = 24 * 60 * MINUTE;

export const addMinutes = (time: Date | string, minutes: number): Date =>
  new Date(new Date(time).getTime() + minutes * MINUTE);

/** Whole days of 24 hours. For days on the portal's clock, see `shared/days`. */
export const daysAfter = (time: Date, days: number): Date => new Date(time.getTime() + days * DAY);

export const daysBefore = (time: Date, days: number): Date => daysAfter(time, -days);
