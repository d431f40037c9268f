// Finds the published answer to a narrow question, by the ways of asking it that editors have listed.
import { foldedWords } from '../../shared/fold';
import { wordSet } from '../search/words';
import { keyOf, Vocabulary } from './vocabulary';

interface Worded<Item> {
  item: Item;
  /** A question must hold each word of one, in any order. A slash parts words of which any will do. */
  wordings: string[];
  /** Its question and answer, whose words are known to be no slips. */
  text: string;
}

export interface Asked {
  /** Folded. */
  words: string[];
  /** The words of the question that it goes on from. */
  earlier?: string[];
  mayBeLatinArabic: boolean;
  /** For a word in Latin letters, the Arabic word that it is known to spell. */
  heard?: ReadonlyMap<string, string>;
}

export interface Fit<Item> {
  item: Item;
  /** About 1 for each telling word. */
  score: number;
  /** How many words the wording has. */
  length: number;
}

interface Said {
  keys: Set<string>;
  isSmall: boolean;
  /** It follows a "not". */
  isDenied: boolean;
  isEarlier: boolean;
}

const WORTH = { earlierWord: 0.7, questionWord: 0.4, wordBetween: -0.03 };
/** Such a word belongs to its neighbours. */
const SMALL = wordSet('ما لم لا مب مو ليس عن من ma 3n mn no not didnt dont never to in at up out my');
const ASKING = new Set([...wordSet('كيف وين أين هين طريقة خطوات steps how where what')].map(keyOf));
const REACH = 2;
const DENYING = wordSet('لم ولا عدم no didnt never');
/** ما is also "what", so it denies only these. */
const AFTER_MA = /^(?:طلع|جا|حصل|وصل|انقبل|قبل|6l3|6ala|ja|7a9al|n?qa?b)/;

const isDeniedAt = (words: string[], at: number): boolean =>
  DENYING.has(words[at - 1] ?? '') ||
  (/^(?:و?ما|ma)$/.test(words[at - 1] ?? '') && AFTER_MA.test(words[at] ?? ''));

const slotsOf = (wording: string): string[][] =>
  wording
    .split(/(?<!\/\s*)\s+(?!\s*\/)/)
    .map((slot) => foldedWords(slot).map(keyOf))
    .filter((slot) => slot.length > 0);

export class Wordings<Item> {
  private readonly entries: { item: Item; wordings: string[][][] }[];
  private readonly vocabulary: Vocabulary;
  /** A word that many answers are asked by tells little. */
  private readonly weights = new Map<string, number>();

  constructor(worded: Worded<Item>[]) {
    this.entries = worded.map(({ item, wordings }) => ({
      item,
      wordings: wordings.map(slotsOf).filter((slots) => slots.length > 0),
    }));
    const uses = new Map<string, number>();
    for (const { wordings } of this.entries)
      for (const key of new Set(wordings.flat(2))) uses.set(key, (uses.get(key) ?? 0) + 1);
    for (const [key, count] of uses)
      this.weights.set(key, ASKING.has(key) ? WORTH.questionWord : count ** -0.2);
    this.vocabulary = new Vocabulary(
      uses.keys(),
      new Set(worded.flatMap(({ text }) => foldedWords(text).map(keyOf))),
    );
  }

  /** The best first. */
  fitting({ words, earlier = [], mayBeLatinArabic, heard }: Asked): Fit<Item>[] {
    const said = [...earlier, ...words].map((word, at, all): Said => ({
      keys: new Set(
        [word, heard?.get(word) ?? []]
          .flat()
          .flatMap((one) => [...this.vocabulary.keysFor(one, mayBeLatinArabic)]),
      ),
      isSmall: SMALL.has(word),
      isDenied: isDeniedAt(all, at),
      isEarlier: at < earlier.length,
    }));
    const placesOf = new Map<string, number[]>();
    for (const [at, { keys }] of said.entries())
      for (const key of keys) placesOf.set(key, [...(placesOf.get(key) ?? []), at]);

    return this.entries
      .flatMap(({ item, wordings }) =>
        wordings.flatMap((slots) => {
          const score = this.scoreOf(slots, said, placesOf);
          return score > 0 ? { item, score, length: slots.length } : [];
        }),
      )
      .sort((a, b) => b.score - a.score);
  }

  /** 0 unless each slot has a word of its own. */
  private scoreOf(slots: string[][], said: Said[], placesOf: Map<string, number[]>): number {
    const best = (taken: number[], sum: number): number => {
      const slot = slots[taken.length];
      if (!slot) {
        const isSound = (at: number): boolean =>
          (!said[at]?.isSmall || taken.some((other) => other !== at && Math.abs(other - at) <= REACH)) &&
          (!said[at]?.isDenied || taken.includes(at - 1));
        const between = Math.max(...taken) - Math.min(...taken) + 1 - taken.length;
        return taken.every(isSound) && taken.some((at) => !said[at]?.isEarlier)
          ? sum + WORTH.wordBetween * between
          : 0;
      }
      let most = 0;
      for (const key of slot)
        // A word that is said over and over must not multiply the work.
        for (const at of placesOf.get(key)?.slice(-REACH) ?? []) {
          const worth = (this.weights.get(key) ?? 0) * (said[at]?.isEarlier ? WORTH.earlierWord : 1);
          if (!taken.includes(at)) most = Math.max(most, best([...taken, at], sum + worth));
        }
      return most;
    };
    return slots.every((slot) => slot.some((key) => placesOf.has(key))) ? best([], 0) : 0;
  }
}
