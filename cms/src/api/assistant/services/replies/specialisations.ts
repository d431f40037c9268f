// A field that no major is named for, such as French or instrumentation, may be taught under a programme's code.
import { keyOf, Vocabulary } from '../../../../domain/answers/vocabulary';
import { has, isOrdinary } from '../../../../domain/assistant/mentions';
import { isFiller } from '../../../../domain/search/filler';
import { wordsOf } from '../../../../domain/search/words';
import { type Collection, derivedFrom } from '../../../../platform/catalogue/collection';
import type { Entry } from '../../../../platform/catalogue/definition';
import { valuesOf } from '../../../../platform/search/documents';
import { commonest } from './programmes';
import type { Scene } from './scene';
import { mainTarget, STUDY, type Target } from './targets';

interface Specialisation {
  name: string;
  keys: string[];
  programmes: Entry[];
}

/** How much less of a name may be said for it to count beside the best. */
const AS_GOOD = 0.1;

/** Very many specialisations hold one of these. */
const GENERAL =
  /^[وبل]?(?:ال)?(?:علم|علوم|هندسه|اداره|تقنيه)$|^(?:sciences?|engineering|management|studies|technology)$/;

const specialisationsOf = derivedFrom(({ entries }: Collection) => {
  const byName = new Map<string, Specialisation>();
  for (const programme of entries)
    for (const name of valuesOf(programme, ['specializations'])) {
      const known = byName.get(name) ?? { name, keys: wordsOf(name).map(keyOf), programmes: [] };
      known.programmes.push(programme);
      byName.set(name, known);
    }
  const all = [...byName.values()];
  return { all, vocabulary: new Vocabulary(all.flatMap(({ keys }) => keys)) };
});

/** "Engineering" and "management" say little without the word beside them. */
const isBroad = ({ entry, mention }: Target): boolean =>
  mention !== undefined &&
  mention.end - mention.start === 1 &&
  (entry.kind === 'degree-areas' || /دار[هة]|management/i.test(mention.typed));

/** What is to be studied: a specialisation, where the question's words name one better than they name a major. */
export function studyTarget(scene: Scene): Target | undefined {
  const target = mainTarget(scene, STUDY);
  const { tokens, rest, mentions } = scene.asked.reading;
  const own = target?.mention && mentions.includes(target.mention) ? target.mention : undefined;
  if (target && !(own && (isBroad(target) || own.isNarrowed))) return target;

  const isUnplaced = (word: string, at: number): boolean =>
    !isFiller(word) &&
    !GENERAL.test(word) &&
    !isOrdinary(word) &&
    (rest.some((one) => one.word === word && !one.isRuledOut) ||
      mentions.some(
        (one) =>
          one.start <= at &&
          at < one.end &&
          !one.isRuledOut &&
          !scene.asked.marks.bySubject.has(one) &&
          (one === own ? one.isNarrowed : !target && has(one, 'school-subjects')),
      ));
  const near = [...tokens.entries()].filter(([at]) => !own || (own.start - 1 <= at && at <= own.end));
  const unplaced = near.filter(([at, { word }]) => isUnplaced(word, at));
  if (unplaced.length === 0) return target;

  const { all, vocabulary } = specialisationsOf(scene.catalogue['academic-degrees']);
  const keysOf = (some: typeof near): string[] =>
    some.flatMap(([, { word, heard = word }]) => [...vocabulary.keysFor(heard, false)]);
  const [telling, said] = [keysOf(unplaced), keysOf(near)];
  const shareOf = ({ keys }: Specialisation): number =>
    keys.filter((key) => said.includes(key)).length / keys.length;
  const fitting = all
    .filter((one) => one.keys.some((key) => telling.includes(key)) && shareOf(one) >= 1 / 3)
    .filter(
      ({ keys }) =>
        !own?.isNarrowed || unplaced.every((one) => keysOf([one]).some((key) => keys.includes(key))),
    )
    .sort((a, b) => shareOf(b) - shareOf(a));
  const found = fitting.filter((one) => fitting[0] && shareOf(one) >= shareOf(fitting[0]) - AS_GOOD);
  const programmes = [...new Set(found.flatMap((one) => one.programmes))];
  const [major] = commonest(scene, programmes, 'majors');
  const name = scene.list(found.slice(0, 2).map((one) => one.name));
  return major ? { entry: major, others: [], mention: own, specialisation: { name, programmes } } : target;
}
