import { toLatinDigits } from '../../shared/digits';
import { meanOf } from '../../shared/sums';

/** O*NET's two scales: importance from 1 to 5, and level from 0 to 7. Null is a figure that it suppresses or lacks. */
export interface Rating {
  importance: number | null;
  level: number | null;
}

export const RATING_SCALES = { importance: { min: 1, max: 5 }, level: { min: 0, max: 7 } } as const;

const UNKNOWN = '?';
const PAIR = /^(\?|\d(?:\.\d+)?)\/(\?|\d(?:\.\d+)?)$/;

const figureText = (figure: number | null): string =>
  figure === null ? UNKNOWN : String(Math.round(figure * 10) / 10);

/** As stored: `3.8/4.1 2.5/?`, one pair an element. */
export const writeRatings = (ratings: Rating[]): string =>
  ratings.map(({ importance, level }) => `${figureText(importance)}/${figureText(level)}`).join(' ');

const isOn = ({ min, max }: { min: number; max: number }, figure: number | null): boolean =>
  figure === null || (figure >= min && figure <= max);

/** Null unless the text is `count` pairs on the two scales. */
export function readRatings(text: string, count: number): Rating[] | null {
  const ratings: Rating[] = [];
  for (const pair of toLatinDigits(text).replace(/[,٫]/g, '.').trim().split(/\s+/)) {
    const figures = PAIR.exec(pair)?.slice(1);
    if (!figures) return null;
    const [importance = null, level = null] = figures.map((figure) => (figure === UNKNOWN ? null : +figure));
    if (!isOn(RATING_SCALES.importance, importance) || !isOn(RATING_SCALES.level, level)) return null;
    ratings.push({ importance, level });
  }
  return ratings.length === count ? ratings : null;
}

function meanOfKnown(figures: (number | null | undefined)[]): number | null {
  const known = figures.filter((figure) => typeof figure === 'number');
  return known.length > 0 ? meanOf(known) : null;
}

/** Element by element, over several occupations. */
export const meanRatings = (lists: Rating[][]): Rating[] =>
  (lists[0] ?? []).map((_, at) => ({
    importance: meanOfKnown(lists.map((list) => list[at]?.importance)),
    level: meanOfKnown(lists.map((list) => list[at]?.level)),
  }));
