import {
  type EnvironmentCode,
  ENVIRONMENTS,
  type InterestProfile,
  profileOf,
  type RankedEnvironment,
} from '../shared/interests';
import type { DimensionScore, InterestResult } from '../shared/scales';
import { meanOf } from '../shared/sums';

const LEADING_RANKS = 3;
/** Just under two statements of nine. */
const CLEAR_SPREAD = 0.2;

const scoresOf = (profile: InterestProfile): number[] => ENVIRONMENTS.map((code) => profile[code]);

const spreadOf = (profile: InterestProfile): number =>
  Math.max(...scoresOf(profile)) - Math.min(...scoresOf(profile));

export const isFlat = (profile: InterestProfile): boolean => spreadOf(profile) === 0;

export function rankEnvironments(profile: InterestProfile): RankedEnvironment[] {
  const scores = scoresOf(profile);
  return ENVIRONMENTS.map((code) => ({
    code,
    rank: 1 + scores.filter((score) => score > profile[code]).length,
    tied: scores.filter((score) => score === profile[code]).length > 1,
  })).sort((a, b) => a.rank - b.rank);
}

/** The first three places with everything tied for them. The lowest score never leads. */
export function leadingEnvironments(profile: InterestProfile): RankedEnvironment[] {
  const lowest = Math.min(...scoresOf(profile));
  return rankEnvironments(profile).filter(
    ({ code, rank }) => rank <= LEADING_RANKS && profile[code] > lowest,
  );
}

/** A profession's leading environments, without those rated below its own average. */
export function characteristicEnvironments(profile: InterestProfile): EnvironmentCode[] {
  const mean = meanOf(scoresOf(profile));
  return leadingEnvironments(profile)
    .map(({ code }) => code)
    .filter((code) => profile[code] > mean);
}

export const shareOf = ({ score, min, max }: DimensionScore): number =>
  max === min ? 0 : (score - min) / (max - min);

/** Works on shares, so that an environment with more items does not win by that alone. */
export function interpretInterests(scores: Record<string, DimensionScore>): InterestResult {
  const profile = profileOf((code) => (scores[code] ? shareOf(scores[code]) : 0));
  const faintOrClear = spreadOf(profile) < CLEAR_SPREAD ? 'faint' : 'clear';
  return {
    profile,
    ranking: rankEnvironments(profile),
    leading: leadingEnvironments(profile),
    clarity: isFlat(profile) ? 'flat' : faintOrClear,
  };
}
