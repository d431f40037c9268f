import { foldedWords } from '../../shared/fold';
import { FILLER_WORDS, isFiller } from './filler';
import type { SearchIndex } from './search-index';
import type { Thesaurus } from './synonyms';
import { Vocabulary } from './vocabulary';
import { STOP_WORDS } from './words';

const MOST_SPELLINGS = 4;
/** Each place that may be repaired doubles the forms to look up. */
const MOST_REPAIRS = 4;
const LONGEST_WORD = 40;
/** With shorter parts, almost any word falls apart into known ones. */
const SHORTEST_PART = 3;

const smallWords = new Vocabulary();
smallWords.add([...FILLER_WORDS, ...STOP_WORDS]);

/** The word with each choice of replacements at the places that a pattern finds, the fullest repair first. */
function repaired(word: string, place: RegExp, choices: (found: string) => string[]): string[] {
  const places = [...word.matchAll(place)].slice(0, MOST_REPAIRS).reverse();
  return places.reduce(
    (forms, { 0: found, index }) =>
      forms.flatMap((form) =>
        choices(found).map((choice) => form.slice(0, index) + choice + form.slice(index + found.length)),
      ),
    [word],
  );
}

const unstretched = (word: string): string[] =>
  repaired(word, /(\p{L})\1+/gu, (run) => [run.slice(0, 1), run.slice(0, 2)]);

/** A PDF gives the two letters of a ligature in the wrong order: اإلعالم, املهندس. */
const unswapped = (word: string): string[] => [
  ...repaired(word, /ال/g, (pair) => ['لا', pair]),
  ...repaired(word.replace(/^([وبكف]?ا)([^ل])ل/, '$1ل$2'), /(?<=..)ال/g, (pair) => [pair, 'لا']),
];

/** In dialect "in", "on" and "this" are joined to the next word: فالمستشفى. */
const withoutJoinedLetters = (word: string): string[] =>
  [/^و?(?:في?|[عهكب])(?=ال..)/, /^و(?=..)/, /^و?[بلف](?=...)/].map((joined) => word.replace(joined, ''));

const reversed = (text: string): string => [...text].reverse().join('');

/** Reads words as people really type and paste them. A word that the portal uses is never changed. */
export class Speller {
  private readonly looked = new Map<string, boolean>();

  constructor(
    private readonly index: SearchIndex,
    private readonly thesaurus: Thesaurus,
  ) {}

  /** What the text would be if typed cleanly, likeliest first. None when there is nothing to repair. */
  spellings(text: string): string[] {
    const words = foldedWords(text);
    if (words.every((word) => this.knows(word))) return [];
    // Some PDFs give a whole line backwards.
    const backwards = words.map(reversed).reverse();
    if (backwards.every((word) => word.length > 1 && this.isName(word)) && /[ء-ي]{4}/.test(text))
      return [backwards.join(' ')];

    const choices = this.rejoined(words).map((word) => this.choicesFor(word, words.length > 1));
    const first = choices.map(([word]) => word ?? '');
    const others = choices.flatMap((forms, at) => forms.slice(1).map((form) => first.with(at, form)));
    return [first, ...others]
      .map((spelling) => spelling.join(' '))
      .filter((spelling) => spelling !== words.join(' '))
      .slice(0, MOST_SPELLINGS);
  }

  private choicesFor(word: string, inSentence: boolean): string[] {
    if (word.length > LONGEST_WORD || this.knows(word)) return [word];
    const plain = unstretched(word);
    const forms = [...unswapped(word), ...plain, ...plain.flatMap(withoutJoinedLetters)];
    const known = forms.find((form) => this.isName(form)) ?? forms.find((form) => this.knows(form));
    if (known) return [known];

    const heard = /^[a-z\d]*[a-z][a-z\d]*$/.test(word) ? this.inArabicLetters(word, inSentence) : [];
    if (heard.length > 0) return heard;
    return [this.apart(word, 4)?.join(' ') ?? word.replace(/(\p{L})\1{2,}/gu, '$1')];
  }

  private inArabicLetters(word: string, inSentence: boolean): string[] {
    const bare = word.replace(/^(?:[bfw][aei]?|[aei])l(?=...)/, '');
    // Titles are masculine and singular.
    const forms = [...new Set([word, bare, bare.replace(/(?<=....)(?:[ae]h?|aa?t|(?:ee|i)n)$/, '')])];
    const heardIn = (vocabulary: Vocabulary): string[] => forms.flatMap((form) => vocabulary.spelt(form));
    const [small] = inSentence ? smallWords.spelt(word) : [];
    // Without its ending, "dawrat" is the filler دور, and a query that lost the word would outscore the one meant.
    const names = [...heardIn(this.index.vocabulary), ...heardIn(this.thesaurus.vocabulary)].filter(
      (name, at) => at === 0 || !isFiller(name),
    );
    return [...new Set([...(small ? [small] : []), ...names])].slice(0, MOST_SPELLINGS);
  }

  /** Words typed with no space between them, each as long as it can be. */
  private apart(joined: string, mostWords: number): string[] | undefined {
    const isPart = (part: string): boolean =>
      part.length >= SHORTEST_PART && (smallWords.has(part) || this.isName(part));
    if (isPart(joined)) return [joined];
    for (let at = joined.length - SHORTEST_PART; at >= SHORTEST_PART && mostWords > 1; at--) {
      const rest = isPart(joined.slice(0, at)) && this.apart(joined.slice(at), mostWords - 1);
      if (rest) return [joined.slice(0, at), ...rest];
    }
    return undefined;
  }

  /** A word that a line's end or a PDF's spacing broke into pieces. */
  private rejoined(words: string[]): string[] {
    const whole: string[] = [];
    for (let at = 0; at < words.length;) {
      const pieces = (count: number): string[] => words.slice(at, at + count);
      const isBroken = (count: number): boolean =>
        pieces(count).some((piece) => piece.length === 1 || !this.knows(piece)) &&
        this.index.vocabulary.has(pieces(count).join(''));
      let count = Math.min(words.length - at, 12);
      while (count > 1 && !isBroken(count)) count--;
      whole.push(pieces(count).join(''));
      at += count;
    }
    return whole;
  }

  private isName(word: string): boolean {
    const forms = [word, word.replace(/(?<=...)(?:ه|ات|ين|ون|s)$/, '')];
    return forms.some((form) => this.index.vocabulary.has(form) || this.thesaurus.vocabulary.has(form));
  }

  private knows(word: string): boolean {
    const isKnown =
      this.looked.get(word) ??
      (STOP_WORDS.has(word) || isFiller(word) || this.isName(word) || this.index.knows(word));
    this.looked.set(word, isKnown);
    return isKnown;
  }
}
