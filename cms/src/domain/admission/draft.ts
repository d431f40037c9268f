import { FEWEST_CHOICES, type Reason, type Wishes } from '../../shared/admission-list';
import { type Bars, chanceOf, cutOffOf } from '../../shared/list-warnings';
import { type Doubt, PLAN_LIMITS, type Standing } from '../../shared/study-plan';
import { groupBy } from '../lists';
import { fieldRankOf, type Offer, weigh } from './wishes';

/** Different programmes in a draft while enough answer her wishes. Twin codes count as one. */
const AIM = 16;
const FALLBACKS = 3;
const RESERVED = 2;
const MOST_TWINS = 3;
/** So that 65 is not called ambitious for being the highest minimum that she meets. */
const LEAST_RANGE = 30;

/** Any other doubt is about who the code is for, and it may be somebody else's. */
const BEARABLE_DOUBTS: Doubt[] = ['marks', 'incomplete', 'disability-kind'];

export interface Option extends Offer, Bars {
  id: string;
  standing: Standing;
  toCheck: Doubt[];
  score: number | null;
  major: string | null;
  institution: string | null;
  twinKey: string;
  /** For a wilayat or an audience. */
  isKeptForSome: boolean;
  isForAudience: boolean;
}

type Band = 'ambitious' | 'middle' | 'modest';

interface Weighed {
  option: Option;
  cost: number;
  reasons: Reason[];
  fieldRank: number;
  /** It is in one of her fields, but mainly in another. */
  isSideline: boolean;
  bar: number;
  /** Null when nothing says what it asks. */
  band: Band | null;
}

const isDraftable = ({ standing, toCheck }: Pick<Option, 'standing' | 'toCheck'>): boolean =>
  standing === 'open' || (standing === 'check' && toCheck.every((doubt) => BEARABLE_DOUBTS.includes(doubt)));

const isOpen = ({ option }: Weighed): boolean => option.standing === 'open';

/** Only a mark that she has yet to give stands between it and open. */
const isDependable = ({ option }: Weighed): boolean => option.toCheck.every((doubt) => doubt === 'marks');

/** By her score against a past cut-off, or else by the third in which its minimum falls among those that she meets. */
function bandsAmong(options: Option[]): (option: Option) => Band | null {
  const minimums = options.flatMap(({ minimumAverage }) => minimumAverage ?? []);
  const lowest = Math.min(...minimums);
  const range = Math.max(LEAST_RANGE, Math.max(...minimums) - lowest);
  return (option) => {
    const chance = chanceOf(option, option.score);
    if (chance) return ({ reach: 'ambitious', match: 'middle', safe: 'modest' } as const)[chance];
    if (option.minimumAverage === null) return null;
    const thirds = (3 * (option.minimumAverage - lowest)) / range;
    return thirds >= 2 ? 'ambitious' : thirds > 1 ? 'middle' : 'modest';
  };
}

/** Whatever the list has much of already counts for less. */
const overlap = ({ option, band }: Weighed, other: Weighed): number =>
  (option.major !== null && other.option.major === option.major ? 6 : 0) +
  (option.institution !== null && other.option.institution === option.institution ? 2 : 0) +
  (other.option.fields[0] === option.fields[0] ? 3 : 0) +
  (other.band === band ? 2 : 0);

/** Between programmes that answer her wishes equally. */
function appeal(one: Weighed): number {
  const { option, reasons, fieldRank, isSideline, bar } = one;
  const has = (...some: Reason[]): number => Number(some.some((reason) => reasons.includes(reason)));
  return (
    20 * (option.interest ?? 0) +
    bar / 2 +
    2 * has('level') +
    4 * Number(option.funding === 'public') +
    3 * has('wilayat', 'governorate') +
    4 * Number(option.isKeptForSome) -
    8 * Number(!isDependable(one)) -
    8 * fieldRank -
    10 * Number(isSideline)
  );
}

/** With its appeal, and its overlap with the programmes chosen so far. */
type Offered = Weighed & { appeal: number; repeats: number };

/** The programmes chosen so far, each with its twin codes. */
class Selection {
  readonly groups: Weighed[][] = [];
  readonly leaders: Weighed[] = [];
  private left: Offered[];
  private readonly twins: Map<string, Offered[]>;

  constructor(pool: Weighed[]) {
    this.left = pool.map((one) => Object.assign(one, { appeal: appeal(one), repeats: 0 }));
    this.twins = groupBy(this.left, ({ option }) => option.twinKey);
  }

  count(test: (one: Weighed) => boolean = () => true): number {
    return this.groups.flat().filter(test).length;
  }

  /** Those left that pass the test and answer her wishes best. */
  closest(test: (one: Weighed) => boolean = () => true): Offered[] {
    const passing = this.left.filter(test);
    const least = Math.min(...passing.map(({ cost }) => cost));
    return passing.filter(({ cost }) => cost === least);
  }

  /** Takes the one that appeals most. Says whether there was any. */
  takeFrom(some: Offered[]): boolean {
    const room = Math.min(MOST_TWINS, PLAN_LIMITS.shortlist - this.count());
    const appeals = some.map((one) => one.appeal - one.repeats);
    const best = some[appeals.indexOf(Math.max(...appeals))];
    if (!best || room === 0) return false;
    const isTwin = (one: Weighed): boolean => one.option.twinKey === best.option.twinKey;
    const alike = this.twins.get(best.option.twinKey) ?? [];
    const group = [best, ...alike.filter((one) => one !== best && one.cost <= best.cost)].slice(0, room);
    const isLeft = (one: Offered): boolean => !group.includes(one);
    this.twins.set(best.option.twinKey, alike.filter(isLeft));
    this.left = this.left.filter(isLeft);
    const earlier = this.groups[this.leaders.findIndex(isTwin)];
    if (earlier) earlier.push(...group);
    else {
      this.groups.push(group);
      this.leaders.push(best);
      for (const one of this.left) one.repeats += overlap(one, best);
    }
    return true;
  }

  /** Takes one at a time until there is enough, or nothing left that passes. */
  fill(isEnough: () => boolean, test: (one: Weighed) => boolean): void {
    while (!isEnough()) if (!this.takeFrom(this.closest(test))) return;
  }
}

function hardestOf(some: Offered[]): Offered[] {
  const highest = Math.max(...some.map(({ bar }) => bar));
  return some.filter(({ bar }) => bar === highest);
}

function select(pool: Weighed[], wishes: Wishes): Weighed[][] {
  const selection = new Selection(pool);
  const { leaders } = selection;
  const isWelcome = ({ reasons }: Weighed): boolean => !reasons.includes('abroad-unwanted');
  const isInHerFields = ({ fieldRank }: Weighed): boolean =>
    wishes.fields.length === 0 || fieldRank < wishes.fields.length;

  // An ambitious choice costs nothing, so each of her fields starts with its hardest, and its hardest public seat.
  for (let rank = 0; rank < Math.max(1, wishes.fields.length); rank++) {
    const isOfField = (one: Weighed): boolean => one.fieldRank === rank && isWelcome(one);
    selection.takeFrom(hardestOf(selection.closest(isOfField)));
    if (wishes.funding !== 'scholarship')
      selection.takeFrom(
        hardestOf(
          selection.closest((one) => isOfField(one) && !one.isSideline && one.option.funding === 'public'),
        ),
      );
  }
  // What is near her may all be easy. The ambitious choice that she would mind least then comes from farther away.
  const isAmbitious = (one: Weighed): boolean =>
    one.band === 'ambitious' && isWelcome(one) && isInHerFields(one);
  selection.fill(() => leaders.some(isAmbitious), isAmbitious);
  const isFallback = (one: Weighed): boolean => one.band === 'modest' && isDependable(one) && isWelcome(one);
  selection.fill(() => leaders.filter(isFallback).length >= FALLBACKS, isFallback);

  // Room is kept for the open choices that the guide's minimum may still call for.
  const isCrowded = (): boolean =>
    selection.count((one) => !isOpen(one)) + MOST_TWINS > (PLAN_LIMITS.shortlist - FEWEST_CHOICES) / 2;
  const mayJoin = (one: Weighed): boolean => isWelcome(one) && (isDependable(one) || !isCrowded());
  const isFull = (): boolean => selection.count() > PLAN_LIMITS.shortlist - FEWEST_CHOICES - MOST_TWINS;
  const hasEnough = (programmes: number) => (): boolean => leaders.length >= programmes || isFull();
  // Seats for her income or disability nearly all have conditions to check, so their appeal alone never brings them in.
  const isReserved = (one: Weighed): boolean => one.option.isForAudience && isInHerFields(one);
  selection.fill(
    () => leaders.filter(isReserved).length >= RESERVED || isFull(),
    (one) => isReserved(one) && isWelcome(one),
  );
  selection.fill(hasEnough(AIM), (one) => mayJoin(one) && isInHerFields(one) && one.cost <= 1);
  selection.fill(hasEnough(FEWEST_CHOICES), mayJoin);
  selection.fill(() => selection.count(isOpen) >= FEWEST_CHOICES, isOpen);
  selection.fill(
    () => selection.count() >= FEWEST_CHOICES,
    () => true,
  );
  return selection.groups;
}

const byWanting = (a: Weighed, b: Weighed): number =>
  a.cost - b.cost ||
  a.fieldRank - b.fieldRank ||
  b.bar - a.bar ||
  (b.option.interest ?? 0) - (a.option.interest ?? 0);

function reasonsOf({ option, reasons, band }: Weighed, isTwin: boolean): Reason[] {
  const more: (Reason | false)[] = [
    option.isKeptForSome && 'kept-for-you',
    band ?? 'eligible',
    isTwin && 'twin',
    option.standing === 'check' && 'check',
  ];
  return [...reasons, ...more.filter((reason) => reason !== false)];
}

/**
 * What answers her wishes best comes first, then her fields in her order, and within those what asks most.
 * Between equals, the order of `options` decides.
 */
export function draftList(
  options: Option[],
  wishes: Wishes,
  wilayat?: string | null,
): { id: string; reasons: Reason[] }[] {
  const draftable = options.filter(isDraftable);
  const bandOf = bandsAmong(draftable);
  const pool = draftable.map((option): Weighed => ({
    option,
    ...weigh(option, wishes, wilayat),
    fieldRank: fieldRankOf(option, wishes),
    isSideline: wishes.fields.length > 0 && !wishes.fields.includes(option.fields[0] ?? ''),
    bar: cutOffOf(option) ?? option.minimumAverage ?? 0,
    band: bandOf(option),
  }));
  return select(pool, wishes)
    .map((group) => group.sort(byWanting) as [Weighed, ...Weighed[]])
    .sort(([a], [b]) => byWanting(a, b))
    .flatMap((group) =>
      group.map((one, index) => ({ id: one.option.id, reasons: reasonsOf(one, index > 0) })),
    );
}
