import { ELEMENTS, KNOWLEDGE, SKILLS } from '../../../domain/careers/elements';
import type { Career } from '../../../domain/careers/nearness';
import { type SkillProfile, skillProfileOf } from '../../../domain/careers/profile';
import { meanRatings, type Rating, readRatings } from '../../../domain/careers/ratings';
import { groupBy } from '../../../domain/lists';
import { shapeOf } from '../../../domain/matching';
import { entryRuleOf, familyOf } from '../../../domain/occupations/entry';
import { type Collection, derivedFrom } from '../../../platform/catalogue/collection';
import type { Entry } from '../../../platform/catalogue/definition';
import type { ShapeOf } from '../../../shared/catalogue';
import { inLocale, type Locale } from '../../../shared/locales';
import type { SkillName } from '../../../shared/next-career';
import { meanOf } from '../../../shared/sums';
import { factsOf } from './repeats';

/** A published profession that has ratings. */
export interface RatedCareer extends Career {
  entry: Entry<'jobs'>;
  /** The occupations whose ratings it borrows, if they are not its own. */
  borrowedFrom: string[];
  /** Equal for professions whose ratings come from the same occupations. */
  ratedAs: string;
  release: string;
  preference: number;
}

/** Professions written here say more, and ESCO's are at least in Arabic. */
const PREFERENCE = { darbi: 0.1, esco: 0.02, onet: 0 };
const USUAL_PREPARATION = 3;

export const jobFacts = (entry: Entry) => factsOf(entry) as unknown as ShapeOf<'jobs'>['values'];

/** An ESCO code starts with its ISCO group. Empty when it is not known. */
export function iscoGroupOf(entry: Entry): string {
  const { iscoGroup, escoCode } = jobFacts(entry);
  return iscoGroup || (escoCode ?? '').slice(0, 4);
}

/** So that nothing depends on the order of edits. */
const bySlug = (a: Entry, b: Entry): number => (a.slug < b.slug ? -1 : 1);

function ratingsOf(entry: Entry): Rating[] | null {
  const { skillRatings, knowledgeRatings } = jobFacts(entry);
  const skills = readRatings(skillRatings, SKILLS.length);
  const knowledge = readRatings(knowledgeRatings, KNOWLEDGE.length);
  if (!skills && !knowledge) return null;
  const unknown = (): Rating => ({ importance: null, level: null });
  return [...(skills ?? SKILLS.map(unknown)), ...(knowledge ?? KNOWLEDGE.map(unknown))];
}

/** Kept with the entry, so that a publish need not read every profession's ratings again. */
const storedProfile = derivedFrom((entry: Entry): SkillProfile | null => {
  const ratings = ratingsOf(entry);
  return ratings && skillProfileOf(ratings);
});

const lentRatings = derivedFrom((entry: Entry): Rating[] => ratingsOf(entry) ?? []);

type Rated = Pick<RatedCareer, 'profile' | 'borrowedFrom' | 'release'>;

/** Enough for a fair mean, and few enough to work out for every group after a publish. */
const MOST_LENDERS = 4;

/**
 * Its stored ratings, else its O*NET repeat's, else the mean of the professions here whose codes it names, else that
 * of others in its ISCO group.
 */
function ratingsFinder(jobs: Collection<'jobs'>): (entry: Entry) => Rated | undefined {
  const rated = [...jobs.byId.values()].filter(storedProfile).sort(bySlug);
  const byCode = new Map<string | null, Entry>(
    rated
      .filter((entry) => jobFacts(entry).source !== 'esco')
      .map((entry) => [jobFacts(entry).onetCode, entry]),
  );
  const byGroup = groupBy(rated.filter(iscoGroupOf), iscoGroupOf);
  const means = new Map<string, SkillProfile>();

  function meanOf(lenders: Entry[]): SkillProfile {
    const key = lenders.map(({ documentId }) => documentId).join();
    const profile = means.get(key) ?? skillProfileOf(meanRatings(lenders.map(lentRatings)));
    means.set(key, profile);
    return profile;
  }

  return (entry) => {
    for (const holder of [entry, jobs.byId.get(entry.standsFor ?? '')]) {
      const profile = holder && storedProfile(holder);
      if (!profile) continue;
      const { ratingsFrom, ratingsRelease } = jobFacts(holder);
      return { profile, borrowedFrom: ratingsFrom, release: ratingsRelease };
    }
    const { ratingsFrom, figuresFrom } = jobFacts(entry);
    const named = (ratingsFrom.length > 0 ? ratingsFrom : figuresFrom).flatMap(
      (code) => byCode.get(code) ?? [],
    );
    const lenders: Entry[] = (named.length > 0 ? named : (byGroup.get(iscoGroupOf(entry)) ?? [])).slice(
      0,
      MOST_LENDERS,
    );
    if (!lenders[0]) return undefined;
    return {
      profile: (lenders.length === 1 && storedProfile(lenders[0])) || meanOf(lenders),
      borrowedFrom: lenders.map((lender) => jobFacts(lender).onetCode ?? lender.slug),
      release: jobFacts(lenders[0]).ratingsRelease,
    };
  };
}

const traitsOf = derivedFrom((entry: Entry) => {
  const { interests, preparation, jobZone, source, code, onetCode, entryRule } = jobFacts(entry);
  const levels = preparation.length > 0 ? preparation : [USUAL_PREPARATION];
  const local = meanOf(levels);
  const classified = (source === 'esco' ? code : (onetCode ?? code)) ?? iscoGroupOf(entry);
  return {
    interests: interests && shapeOf(interests),
    sectors: entry.links.sectors ?? [],
    workplaces: entry.links.workplaces ?? [],
    usualEducation: Math.ceil(local),
    preparation: Math.min(...levels),
    standing: (local + (jobZone ?? local)) / 2,
    entryRule: entryRule ?? entryRuleOf(classified),
    group: iscoGroupOf(entry),
    family: familyOf(classified),
    preference: PREFERENCE[source],
  };
});

/** `listed` are those that may be suggested. `byId` has the unlisted repeats too, whose pages still open, and `standIns` the profession that is listed for each. */
export const careersOf = derivedFrom((jobs: Collection<'jobs'>) => {
  const ratedOf = ratingsFinder(jobs);
  const byId = new Map<string, RatedCareer>();
  for (const [documentId, entry] of jobs.byId) {
    const rated = ratedOf(entry);
    if (!rated) continue;
    const ratedAs = rated.borrowedFrom.join() || (jobFacts(entry).onetCode ?? documentId);
    byId.set(documentId, { entry, ratedAs, ...rated, ...traitsOf(entry) });
  }
  const listed = jobs.entries
    .flatMap(({ documentId }) => byId.get(documentId) ?? [])
    .sort((a, b) => bySlug(a.entry, b.entry));
  const standIns = new Map(
    listed
      .filter(({ entry }) => entry.standsFor)
      .reverse()
      .map((career) => [career.entry.standsFor, career]),
  );
  return { byId, listed, standIns };
});

/** Many ESCO occupations borrow the same ratings, and would fill a list. It keeps the first `most` of each. */
export function withVariety<Item>(items: Item[], careerOf: (item: Item) => RatedCareer, most = 2): Item[] {
  const counts = new Map<string, number>();
  return items.filter((item) => {
    const { ratedAs } = careerOf(item);
    const count = (counts.get(ratedAs) ?? 0) + 1;
    counts.set(ratedAs, count);
    return count <= most;
  });
}

export function skillNameOf(at: number, locale: Locale): SkillName {
  const { key, name, meaning } = ELEMENTS[at] as (typeof ELEMENTS)[number];
  return { key, name: inLocale(name, locale), meaning: inLocale(meaning, locale) };
}
