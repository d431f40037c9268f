import { ENVIRONMENTS, type InterestProfile, profileOf } from '../shared/interests';
import { type Fit, JOB_ZONES } from '../shared/jobs';
import { isFlat } from './interests';

/** The cut-offs that third parties report for O*NET's Interest Profiler. */
const FIT_CUT_OFFS = { best: 0.729, great: 0.608 };

export interface Match<Candidate> {
  candidate: Candidate;
  correlation: number;
  fit: Fit;
  rank: number;
  tied: boolean;
}

/** The profile centred and scaled to length 1, so that a dot product of two is Pearson's r. */
export type Shape = number[];

export function shapeOf(profile: InterestProfile): Shape | null {
  if (isFlat(profile)) return null;
  const mean = ENVIRONMENTS.reduce((sum, code) => sum + profile[code], 0) / ENVIRONMENTS.length;
  const centred = ENVIRONMENTS.map((code) => profile[code] - mean);
  const length = Math.hypot(...centred);
  return centred.map((value) => value / length);
}

/** The shape of a group of professions: that of the mean of theirs. */
export const meanShape = (shapes: Shape[]): Shape | null =>
  shapeOf(profileOf((_, index) => shapes.reduce((sum, shape) => sum + (shape[index] ?? 0), 0)));

// Rounded, so that rounding error cannot split a tie.
function correlate(a: Shape, b: Shape): number {
  let sum = 0;
  for (let index = 0; index < a.length; index++) sum += (a[index] ?? 0) * (b[index] ?? 0);
  return Math.round(sum * 1e6) / 1e6;
}

function fitOf(correlation: number): Fit {
  if (correlation >= FIT_CUT_OFFS.best) return 'best';
  return correlation >= FIT_CUT_OFFS.great ? 'great' : 'good';
}

/** Candidates that correlate positively with the person, best first. Ties keep the order given. */
export function matchCandidates<Candidate extends { shape: Shape }>(
  person: InterestProfile,
  candidates: Candidate[],
): Match<Candidate>[] {
  const shape = shapeOf(person);
  if (!shape) return [];

  const ordered = candidates
    .map((candidate) => ({ candidate, correlation: correlate(shape, candidate.shape) }))
    .filter(({ correlation }) => correlation > 0)
    .sort((a, b) => b.correlation - a.correlation);
  return ranked(ordered);
}

function ranked<Candidate>(ordered: { candidate: Candidate; correlation: number }[]): Match<Candidate>[] {
  let rank = 0;
  return ordered.map(({ candidate, correlation }, index) => {
    const tiedWithPrevious = ordered[index - 1]?.correlation === correlation;
    if (!tiedWithPrevious) rank = index + 1;
    const tied = tiedWithPrevious || ordered[index + 1]?.correlation === correlation;
    return { candidate, correlation, fit: fitOf(correlation), rank, tied };
  });
}

function distanceBetween(own: number[], wanted: number[]): number {
  let least: number = JOB_ZONES.length;
  for (const has of own) for (const level of wanted) least = Math.min(least, Math.abs(has - level));
  return least;
}

/** Those at one of the levels first, and then the rest, nearest level first. None is left out. */
export function levelsFirst<Candidate extends { levels: number[] }>(
  matches: Match<Candidate>[],
  levels: number[],
): Match<Candidate>[] {
  const groups = Array.from({ length: JOB_ZONES.length + 1 }, (): Match<Candidate>[] => []);
  for (const match of matches) groups[distanceBetween(match.candidate.levels, levels)]?.push(match);
  return ranked(groups.flat());
}

/** The first few in the order of `levelsFirst`, without sorting the rest. It suits a whole class at once. */
export function firstMatches<Candidate extends { shape: Shape; levels: number[] }>(
  person: InterestProfile,
  candidates: Candidate[],
  levels: number[],
  count: number,
): Candidate[] {
  const shape = shapeOf(person);
  if (!shape) return [];
  const best: { candidate: Candidate; order: number }[] = [];
  for (const candidate of candidates) {
    const correlation = correlate(shape, candidate.shape);
    if (correlation <= 0) continue;
    // No correlation makes up for one level.
    const order = 2 * distanceBetween(candidate.levels, levels) - correlation;
    if (order >= (best[count - 1]?.order ?? Infinity)) continue;
    best.push({ candidate, order });
    best.sort((a, b) => a.order - b.order).splice(count);
  }
  return best.map(({ candidate }) => candidate);
}
