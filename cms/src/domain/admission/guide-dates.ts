import { isRealDate } from '../../shared/days';
import { toLatinDigits } from '../../shared/digits';

const numbersIn = (typed: string): string[] | undefined => {
  const text = toLatinDigits(typed).replace(/[\p{Cf}\s]/gu, '');
  return /^\d+([-–/.]\d+)+$/.test(text) ? text.split(/\D/) : undefined;
};

/** An academic year as 2026/27, from that or from 2026-2027. Right-to-left typing may turn it round. */
export function readGuideYear(typed: string): string | undefined {
  const parts = numbersIn(typed) ?? [];
  if (parts.length !== 2) return undefined;
  const [first] =
    [parts, [...parts].reverse()].find(([start = '', end = '']) => {
      const next = String(Number(start) + 1);
      return /^2\d{3}$/.test(start) && (end === next || end === next.slice(2));
    }) ?? [];
  return first && `${first}/${String(Number(first) + 1).slice(2)}`;
}

/** The days that a text may mean. 4/6/2026 has two, since a spreadsheet may put the month first. */
export function daysMeant(typed: string): string[] {
  const [a = '', b = '', c = '', ...more] = numbersIn(typed) ?? [];
  if (more.length > 0) return [];
  const orders =
    a.length === 4
      ? [[a, b, c]]
      : [
          [c, b, a],
          [c, a, b],
        ];
  const days = orders.map((parts) => parts.map((part) => part.padStart(2, '0')).join('-'));
  return [...new Set(days)].filter((day) => isRealDate(day));
}

/**
 * A spreadsheet rewrites a day in its own order, so one that can be read in two ways is the stored day if it can be.
 * Otherwise it stays as typed, for a check to name.
 */
export function dayMeant(typed: string, stored: unknown): string {
  const days = daysMeant(typed);
  return days.find((day) => days.length === 1 || day === stored) ?? typed;
}
