import type { Effort, EffortReason } from '../../shared/next-career';
import { meanOf } from '../../shared/sums';
import type { Shape } from '../matching';
import { ELEMENTS } from './elements';
import { type Background, compare, effortOf } from './gaps';
import { type Career, dot, nearness } from './nearness';

export interface RankedMove<Target> {
  target: Target;
  effort: Effort;
  reason: EffortReason;
  /** Well below where the person stands, so it is shown only when asked for. */
  isStepDown: boolean;
  score: number;
}

/** Below this, two professions have little in common. */
const LEAST_NEARNESS = 0.55;
const CLOSE = 0.8;
const SAME_LINE_OF_WORK = 1.1;
const WEIGHTS = {
  drop: 0.12,
  leap: 0.4,
  unused: 0.08,
  retraining: 0.16,
  interests: 0.2,
  studiedFor: 0.3,
  firstOfMajor: 0.15,
};
/** Of two moves that are equally near, the one that can be made sooner comes first. */
const COSTS: Partial<Record<EffortReason, number>> = {
  'own-qualification': 0.08,
  'new-field': 0.04,
  'higher-level': 0.03,
};
const STRENGTHS = 5;
/** What a move takes is worked out for the nearest only. Nobody reads further. */
const MOST_MOVES = 200;

const bestFirst = (a: { score: number }, b: { score: number }): number => b.score - a.score;

const DEGREE = 4;

/** How far a profession's strengths would lie idle in another, in points of level. */
function unusedOf({ profile: own }: Career, { profile }: Career): number {
  const count = Math.min(STRENGTHS, own.notable.length);
  let unused = 0;
  for (let place = 0; place < count; place += 1) {
    const at = own.notable[place] as number;
    unused += Math.max(0, (own.levels[at] as number) - (profile.levels[at] as number)) / count;
  }
  return unused;
}

/** The closer the work, the further one may step down into it, though nobody qualifies afresh to do so. */
function isSteep(drop: number, closeness: number, { entryRule }: Career): boolean {
  if (closeness >= SAME_LINE_OF_WORK && entryRule === 'open-entry') return drop > 1;
  return drop >= (closeness >= CLOSE ? 1 : 0.5);
}

const SAME_RATINGS = 0.9;

/** ESCO has a nurse or a pilot under several names. Telling one to qualify afresh as another would be absurd. */
const isSameProfession = (own: Career, other: Career): boolean =>
  own === other ||
  (other.entryRule === 'own-qualification' &&
    Boolean(own.group) &&
    own.group === other.group &&
    dot(own.profile.shape, other.profile.shape) >= SAME_RATINGS);

/** A person keeps the best of each past job. A degree gives the mean of the professions that it leads to. */
export function backgroundOf(worked: Career[], studiedFor: Career[], education?: number): Background {
  const levelsAt = (careers: Career[], at: number): number[] =>
    careers.map(({ profile }) => profile.levels[at] ?? 0);
  const studied = studiedFor.length > 0 ? DEGREE : 1;
  return {
    worked,
    studiedFor,
    levels: ELEMENTS.map((_, at) => Math.max(...levelsAt(worked, at), meanOf(levelsAt(studiedFor, at)))),
    education: education ?? Math.max(studied, ...worked.map(({ usualEducation }) => usualEducation)),
  };
}

/** The places by which a first and a second move without new study have come, if there are such that score enough. */
const WAYS_OUT = { places: [3, 6], leastScore: 0.55 };

/** All that is nearest to nursing takes another degree, and most who look for work cannot begin with one. */
function withWaysOut<Move extends RankedMove<unknown>>(ranked: Move[]): Move[] {
  const moves = [...ranked];
  const waysOut = ranked.filter(
    ({ effort, isStepDown, score }) => effort !== 'study' && !isStepDown && score >= WAYS_OUT.leastScore,
  );
  WAYS_OUT.places.forEach((place, nth) => {
    const [wayOut, holder] = [waysOut[nth], moves.filter(({ isStepDown }) => !isStepDown)[place]];
    if (wayOut && holder && moves.indexOf(wayOut) > moves.indexOf(holder))
      moves.splice(moves.indexOf(holder), 0, ...moves.splice(moves.indexOf(wayOut), 1));
  });
  return moves;
}

/** The near professions, best first. It takes time in proportion to their number. */
export function rankMoves<Target extends Career & { preference?: number }>(
  person: Background,
  targets: Target[],
  interests: Shape | null = null,
): RankedMove<Target>[] {
  const { worked, studiedFor, education } = person;
  const origins = [...worked, ...studiedFor];
  const standing = Math.max(
    ...worked.map((career) => career.standing),
    Math.min(meanOf(studiedFor.map((career) => career.standing)), education),
  );
  const isQualified = origins.some(({ entryRule }) => entryRule === 'own-qualification');
  const near: Omit<RankedMove<Target>, 'effort' | 'reason'>[] = [];
  for (const target of targets) {
    let best = -Infinity;
    let closest = -Infinity;
    for (const origin of origins) {
      const likeness = nearness(origin, target);
      closest = Math.max(closest, likeness);
      if (likeness >= LEAST_NEARNESS)
        best = Math.max(best, likeness - WEIGHTS.unused * unusedOf(origin, target));
    }
    if (best === -Infinity) continue;

    const isStudiedFor = studiedFor.includes(target);
    const drop = Math.max(0, standing - target.standing);
    // One level up is what people move for.
    const leap = Math.max(0, target.standing - Math.max(standing, education) - 1);
    const score =
      best +
      (target.preference ?? 0) +
      (isStudiedFor ? WEIGHTS.studiedFor : 0) +
      (target === studiedFor[0] ? WEIGHTS.firstOfMajor : 0) +
      (interests && target.interests ? WEIGHTS.interests * dot(interests, target.interests) : 0) -
      WEIGHTS.drop * drop -
      WEIGHTS.leap * leap;
    near.push({
      target,
      score,
      isStepDown: !isStudiedFor && isSteep(drop, closest, target),
    });
  }

  const ranked = near
    .sort(bestFirst)
    .slice(0, MOST_MOVES)
    .filter(({ target }) => !worked.some((own) => isSameProfession(own, target)))
    .map(({ target, score, isStepDown }) => {
      const { effort, reason } = effortOf(person, target, compare(person, target));
      // Qualifying afresh is likeliest at the level that one holds: few nurses become surgeons, or doctors midwives.
      // It is a further step for someone who has never held such a qualification.
      const retraining =
        reason === 'own-qualification' ? Math.abs(target.preparation - education) + (isQualified ? 0 : 1) : 0;
      const cost = (COSTS[reason] ?? 0) + WEIGHTS.retraining * retraining;
      return { target, effort, reason, isStepDown, score: score - cost };
    })
    .sort(bestFirst);
  return withWaysOut(ranked);
}
