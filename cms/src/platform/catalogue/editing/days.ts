import { dayMeant } from '../../../domain/admission/guide-dates';
import { isLikelyDate } from '../../../shared/days';
import type { Pair } from '../../../shared/locales';
import type { Fields, Problems } from '../definition';

export const NOT_A_DAY: Pair = [
  'اكتب يومًا صحيحًا: السنة ثم الشهر ثم اليوم، مثل 2027-11-20',
  'Write a real day as year, month and day, like 2027-11-20',
];

/** An `amend` hook, so that a form takes a day in the ways that a sheet does. */
export const amendDays =
  (...names: string[]) =>
  (typed: Fields, stored: Fields = {}): Fields =>
    Object.fromEntries(
      names.filter((name) => typed[name]).map((name) => [name, dayMeant(String(typed[name]), stored[name])]),
    );

/** The first and the last day of something, by their fields' names. Either may be empty. */
export function checkDays(values: Fields, firstName: string, lastName: string): Problems {
  const text = (name: string): string => String(values[name] ?? '').trim();
  const unread = [firstName, lastName].filter((name) => text(name) && !isLikelyDate(text(name)));
  if (unread.length > 0) return Object.fromEntries(unread.map((name) => [name, NOT_A_DAY]));
  return text(lastName) && text(lastName) < text(firstName)
    ? { [lastName]: ['آخر يوم يسبق أول يوم', 'The last day is before the first'] }
    : {};
}
