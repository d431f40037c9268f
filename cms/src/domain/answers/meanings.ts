// How near a question is in meaning to each published answer, whatever its wording or language.
import { foldedWords } from '../../shared/fold';
import { classesOf } from '../assistant/classes';
import { isOrdinary } from '../assistant/ordinary';
import { isFiller } from '../search/filler';
import { keyOf, Vocabulary } from './vocabulary';
import type { Asked } from './wordings';

interface Described<Item> {
  item: Item;
  /** Its question in each language. */
  titles: string[];
  wordings: string[];
  text: string;
}

export interface Nearness {
  /** The share of the question, by the rarity of its words, that the entry speaks of. */
  ofQuestion: number;
  /** The share of the entry's own question that was asked. */
  ofTitle: number;
  /** They share a word that few other entries are asked by, and not only their subject. */
  isPointed: boolean;
}

/** What a word counts for, by where the entry has it. `kin` is another word of its class. */
const WORTH = { asked: 1, answered: 0.6, kin: 0.6, plainWord: 0.3 };

const FEW = 4;

const isPlain = (word: string): boolean => word.length < 3 || isFiller(word) || isOrdinary(word);
const kinOf = (word: string): string[] => classesOf(word).map((name) => `#${name}`);
const sum = (values: number[]): number => values.reduce((total, value) => total + value, 0);

export class Meanings<Item> {
  /** For each word and class, the entries that have it and what it is worth there. */
  private readonly holders = new Map<string, Map<Item, number>>();
  private readonly titles = new Map<Item, { key: string; kin: string[]; weight: number }[][]>();
  private readonly vocabulary: Vocabulary;
  private readonly size: number;

  constructor(described: Described<Item>[]) {
    this.size = described.length;
    const kin = new Map<string, string[]>();
    for (const { item, titles, wordings, text } of described) {
      const hold = (key: string, worth: number): void =>
        void this.holders.set(key, (this.holders.get(key) ?? new Map<Item, number>()).set(item, worth));
      for (const word of new Set(foldedWords(text))) hold(keyOf(word), WORTH.answered);
      for (const word of new Set(foldedWords([...titles, ...wordings].join(' ')))) {
        if (!kin.has(word)) kin.set(word, kinOf(word));
        hold(keyOf(word), WORTH.asked);
        for (const name of kin.get(word) ?? []) hold(name, WORTH.kin);
      }
    }
    for (const { item, titles } of described)
      this.titles.set(
        item,
        titles.map((title) =>
          foldedWords(title).map((word) => ({
            key: keyOf(word),
            kin: kin.get(word) ?? [],
            weight: this.weightOf(word, this.holders.get(keyOf(word))?.size ?? 0),
          })),
        ),
      );
    this.vocabulary = new Vocabulary([...this.holders.keys()].filter((key) => !key.startsWith('#')));
  }

  private weightOf(word: string, holders: number): number {
    return Math.log(1 + this.size / (2 + holders)) * (isPlain(word) ? WORTH.plainWord : 1);
  }

  /** Entries that share nothing with it are left out. */
  near({ words, mayBeLatinArabic, heard }: Asked): Map<Item, Nearness> {
    const said = [...new Set(words)].map((typed) => {
      const word = heard?.get(typed) ?? typed;
      const keys = [...new Set([typed, word])].flatMap((one) => [
        ...this.vocabulary.keysFor(one, mayBeLatinArabic),
      ]);
      const holding = new Set(keys.flatMap((key) => [...(this.holders.get(key)?.keys() ?? [])]));
      const kin = kinOf(word);
      const count = holding.size || Math.max(0, ...kin.map((name) => this.holders.get(name)?.size ?? 0));
      const askedBy = [...holding].filter((item) =>
        keys.some((key) => this.holders.get(key)?.get(item) === WORTH.asked),
      );
      const pointsTo = askedBy.length <= FEW && !isPlain(word) ? askedBy : [];
      return { keys: [...keys, ...kin], weight: this.weightOf(word, count), pointsTo };
    });
    const held = new Map<Item, number>();
    for (const { keys, weight } of said) {
      const worths = new Map<Item, number>();
      for (const key of keys)
        for (const [item, worth] of this.holders.get(key) ?? [])
          worths.set(item, Math.max(worth, worths.get(item) ?? 0));
      for (const [item, worth] of worths) held.set(item, (held.get(item) ?? 0) + worth * weight);
    }
    const whole = sum(said.map(({ weight }) => weight));
    const asked = new Set(said.flatMap(({ keys }) => keys));
    const worthOf = (key: string, kin: string[]): number =>
      asked.has(key) ? WORTH.asked : Number(kin.some((name) => asked.has(name))) * WORTH.kin;
    return new Map(
      [...held].map(([item, weight]) => {
        const shares = (this.titles.get(item) ?? []).map(
          (title) =>
            sum(title.map((word) => word.weight * worthOf(word.key, word.kin))) /
            (sum(title.map((word) => word.weight)) || 1),
        );
        const isPointed = said.some(({ pointsTo }) => pointsTo.includes(item));
        return [item, { ofQuestion: weight / whole, ofTitle: Math.max(0, ...shares), isPointed }];
      }),
    );
  }
}
