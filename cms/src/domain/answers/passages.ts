// Finds the passage that holds what a question asks about, for text that lists no ways of asking.
import { isFiller } from '../search/filler';
import { wordsOf } from '../search/words';
import { keyOf, Vocabulary } from './vocabulary';

/** The share of the question, by the rarity of its words, that a passage must hold. */
const ENOUGH = 0.75;
const FEWEST_WORDS = 2;
/** A word in more passages than this names the subject, and no point within it. */
const RARE = 3;

export class Passages<Item extends { text: string }> {
  private readonly holding = new Map<string, Set<Item>>();
  private readonly vocabulary: Vocabulary;

  constructor(private readonly items: Item[]) {
    for (const item of items)
      for (const key of wordsOf(item.text).map(keyOf))
        this.holding.set(key, (this.holding.get(key) ?? new Set()).add(item));
    this.vocabulary = new Vocabulary(this.holding.keys());
  }

  /** `unusual` are the question's words that are not those of its subject in general. One of them must be in the passage. */
  answering(question: string, unusual: string[], isAllowed: (item: Item) => boolean): Item | undefined {
    const words = [...new Set(wordsOf(question))]
      .filter((word) => !isFiller(word))
      .map((word) => {
        const keys = [...this.vocabulary.keysFor(word, false)];
        const holders = new Set(keys.flatMap((key) => [...(this.holding.get(key) ?? [])]));
        return { word, holders, weight: Math.log(1 + this.items.length / (1 + holders.size)) };
      });
    const weightOf = (some: typeof words): number => some.reduce((sum, { weight }) => sum + weight, 0);
    const candidates = new Set(
      words.flatMap(({ word, holders }) =>
        holders.size <= RARE && unusual.includes(word) ? [...holders] : [],
      ),
    );
    return [...candidates]
      .filter(isAllowed)
      .map((item) => ({ item, held: words.filter(({ holders }) => holders.has(item)) }))
      .filter(({ held }) => held.length >= FEWEST_WORDS && weightOf(held) >= ENOUGH * weightOf(words))
      .sort((a, b) => weightOf(b.held) - weightOf(a.held) || a.item.text.length - b.item.text.length)[0]
      ?.item;
  }
}
