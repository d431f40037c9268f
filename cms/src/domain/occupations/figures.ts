import { type EnvironmentCode, type InterestProfile, profileOf } from '../../shared/interests';
import { meanOf } from '../../shared/sums';
import { meanRatings, type Rating, writeRatings } from '../careers/ratings';
import { rankEnvironments } from '../interests';
import type { Occupation } from './types';

/** A second or third interest counts from this rating, on O*NET's scale of 1 to 7. */
const STRONG_INTEREST = 4.5;

/** Closest first. */
export const MATCH_TYPES = ['exactMatch', 'closeMatch', 'broadMatch', 'narrowMatch'] as const;

export interface CrosswalkLink {
  onetCode: string;
  type: (typeof MATCH_TYPES)[number];
}

export interface OnetFigures {
  interests: Map<string, InterestProfile>;
  /** Absent when the file was not given. */
  jobZones?: Map<string, number>;
}

/** Skills or knowledge, by O*NET code. */
export interface RatedTable {
  ratings: Map<string, Rating[]>;
  /** O*NET's names of those that are important, the most important first. */
  important: Map<string, string[]>;
}

/** A table is absent when its file was not given. */
export interface OnetRatings {
  skills?: RatedTable;
  knowledge?: RatedTable;
  release?: string;
}

export function environmentsOf(interests: InterestProfile | null): EnvironmentCode[] {
  if (!interests) return [];
  return rankEnvironments(interests)
    .slice(0, 3)
    .map(({ code }) => code)
    .filter((code, index) => index === 0 || interests[code] >= STRONG_INTEREST);
}

/** The codes of the closest match type that has any with the figures wanted. */
function closestCodes(links: CrosswalkLink[], hasFigures: (code: string) => boolean): string[] {
  const rated = links.filter(({ onetCode }) => hasFigures(onetCode));
  const closest = MATCH_TYPES.find((type) => rated.some((link) => link.type === type));
  return [...new Set(rated.filter(({ type }) => type === closest).map(({ onetCode }) => onetCode))].sort();
}

type Rated = Pick<Occupation, 'skillRatings' | 'knowledgeRatings' | 'ratingsRelease' | 'ratingsFrom'>;

function ratedAs(codes: string[], { skills, knowledge, release }: OnetRatings): Rated {
  const textOf = (table?: RatedTable) =>
    table &&
    (writeRatings(
      meanRatings(codes.map((code) => table.ratings.get(code)).filter((list) => list !== undefined)),
    ) ||
      null);
  const [skillRatings, knowledgeRatings] = [textOf(skills), textOf(knowledge)];
  return {
    skillRatings,
    knowledgeRatings,
    ratingsRelease: (skillRatings ?? knowledgeRatings) ? release : undefined,
  };
}

export const ownRatings = (code: string, ratings: OnetRatings): Rated => ratedAs([code], ratings);

export function borrowRatings(links: CrosswalkLink[], ratings: OnetRatings): Rated {
  const table = ratings.skills ?? ratings.knowledge;
  if (!table) return {};
  const codes = closestCodes(links, (code) => table.ratings.has(code));
  return { ...ratedAs(codes, ratings), ratingsFrom: codes };
}

/** The average of the O*NET occupations of the closest match type that has any with a profile. */
export function borrowFigures(
  links: CrosswalkLink[],
  { interests, jobZones }: OnetFigures,
): { interests: InterestProfile | null; jobZone?: number | null; figuresFrom: string[] } {
  const codes = closestCodes(links, (code) => interests.has(code));
  const profiles = codes.flatMap((code) => interests.get(code) ?? []);
  const zones = codes.flatMap((code) => jobZones?.get(code) ?? []);
  return {
    interests:
      codes.length > 0
        ? profileOf((letter) => Math.round(meanOf(profiles.map((profile) => profile[letter])) * 100) / 100)
        : null,
    jobZone: jobZones && (zones.length > 0 ? Math.round(meanOf(zones)) : null),
    figuresFrom: codes,
  };
}
