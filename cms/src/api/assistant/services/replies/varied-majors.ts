import type { Entry } from '../../../../platform/catalogue/definition';
import { conditionsOf } from '../../../study';
import { minimumOf } from './programmes';
import type { Scene } from './scene';

export const EXAMPLES = 4;
const WIDELY_TAUGHT = 10;
const POINTS_FOR_A_SUBJECT = 5;

/** The commonest major of each area, or the one that asks most for the subjects named. Areas that ask more come first. */
export function variedMajors(scene: Scene, programmes: Entry[], subjects: string[]): Entry[] {
  const sums = new Map<Entry, { count: number; weight: number; demand: number }>();
  for (const programme of programmes) {
    const [major] = scene.linked(programme, 'majors');
    if (!major || scene.linked(major, 'jobs').length === 0) continue;
    const { rules } = conditionsOf(scene.catalogue, programme);
    const named = subjects.filter((slug) => rules.some((rule) => rule.subjects.includes(slug))).length;
    const { count = 0, weight = 0, demand = 0 } = sums.get(major) ?? {};
    sums.set(major, {
      count: count + 1,
      weight: weight + 1 + named,
      demand: demand + minimumOf(scene, programme) + POINTS_FOR_A_SUBJECT * named,
    });
  }
  const ranked = [...sums].sort(([, a], [, b]) => b.weight - a.weight);
  const areaOf = (major: Entry): string | undefined => major.links.areas?.[0];
  const leading = ranked.filter(
    ([major], at) => ranked.findIndex(([one]) => areaOf(one) === areaOf(major)) === at,
  );
  const byDemand = (some: typeof ranked): Entry[] =>
    some.toSorted(([, a], [, b]) => b.demand / b.count - a.demand / a.count).map(([major]) => major);
  const hardest = byDemand(ranked.filter(([, { count }]) => count >= WIDELY_TAUGHT)).slice(0, 1);
  const varied = byDemand((leading.length < EXAMPLES ? ranked : leading).slice(0, EXAMPLES + 1));
  return [...new Set([...hardest, ...varied])].slice(0, EXAMPLES);
}
