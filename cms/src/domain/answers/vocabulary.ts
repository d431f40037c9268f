// Which of the words that editors wrote a typed word may be: with other endings, misspelt, or in Latin letters.
import { foldedWords } from '../../shared/fold';
import { soundKey, speltBy } from '../search/sounds';
import { EQUIVALENTS } from './equivalents';

const PREFIXES = ['', ...'و ف ب ل ال وال بال فال عال هال لل ولل وب ول'.split(' ')];
const SUFFIXES = ['', ...'ي ه ا ها هم هن ك كم نا ني و وا ون وني وها ونه ين ات'.split(' ')];
const LATIN_ARTICLE = /^[wblf3]?[aei]l$/;
const LATIN_PREFIX = /^(?:[wbf3]?[aei]l|l[ei]l|[wbl])(?=...)/;
const LATIN_SUFFIX = /(?<=...)(?:[iy]|ha?|k|o+n?i?|at)$/;
const SHORTEST_ROOT = 3;
/** A shorter word is one slip away from too many others. */
const SHORTEST_MISSPELT = 6;

const isArabic = (word: string): boolean => /[ء-ي]/.test(word);

const loosely = (word: string): string =>
  word
    .replaceAll('ء', '')
    .replaceAll('ظ', 'ض')
    .replace(/([a-zاي])\1+/g, '$1');

const englishStem = (word: string): string =>
  loosely(
    word
      .replace(/(?<=..)ie[sd]$/, 'y')
      .replace(/(?<=..[^su])s$/, '')
      .replace(/(?<=...)(?:ing|ed|e)$/, ''),
  );

/** A folded word as it is filed. */
export const keyOf = (word: string): string =>
  isArabic(word)
    ? loosely(word.replace(/^و?ال(?=...)(?!غ|بس|خص|حق|ق[يا]|تزام|عاب|وان|كترون)/, ''))
    : englishStem(word);

function arabicForms(typed: string): string[] {
  const bare = PREFIXES.filter((prefix) => typed.startsWith(prefix))
    .map((prefix) => ({ prefix, rest: loosely(typed.slice(prefix.length)) }))
    .filter(({ prefix, rest }) => !prefix || rest.length >= (prefix.length > 1 ? 2 : SHORTEST_ROOT))
    .map(({ rest }) => rest);
  const roots = bare.flatMap((word) =>
    SUFFIXES.filter((end) => word.endsWith(end) && (!end || word.length - end.length >= SHORTEST_ROOT)).map(
      (end) => word.slice(0, word.length - end.length),
    ),
  );
  return roots.flatMap((root) => [
    root,
    // The feminine ending, before a pronoun and in the plural.
    root.replace(/(?<=..)ا?ت$/, 'ه'),
    // Editors write a verb as "I …".
    root.replace(/^[يتن](?=...)/, 'ا'),
    root.replace(/^([^ا]..)ت$/, 'ا$1'),
  ]);
}

function latinForms(typed: string): string[] {
  if (LATIN_ARTICLE.test(typed)) return [];
  return [typed, typed.replace(LATIN_PREFIX, '')].flatMap((word) => [
    word,
    word.replace(LATIN_SUFFIX, ''),
    word.replace(/(?<=...)(?:a?t[iy]|at)$/, 'a'),
    word.replace(/(?<=.)2a?/, ''),
    // With fewer consonants, another person's verb sounds like too many nouns.
    soundKey(word.slice(1)).length >= SHORTEST_ROOT ? word.replace(/^[yt][aei]?/, 'a') : word,
  ]);
}

const SAME_AS = new Map(
  EQUIVALENTS.map((words) => foldedWords(words).map(keyOf)).flatMap((keys) => keys.map((key) => [key, keys])),
);

const lessOneLetter = (word: string): string[] => [
  word,
  ...[...word].slice(1).map((_, at) => word.slice(0, at + 1) + word.slice(at + 2)),
];

export class Vocabulary {
  private readonly keys: Set<string>;
  private readonly bySound: Map<string, string[]>;
  private readonly bySlip = new Map<string, string>();

  /** `spelt` are further words that are known to be no slips. */
  constructor(
    keys: Iterable<string>,
    private readonly spelt: ReadonlySet<string> = new Set(),
  ) {
    this.keys = new Set([...keys, ...SAME_AS.keys()]);
    this.bySound = new Map();
    for (const key of this.keys) {
      if (isArabic(key)) this.bySound.set(soundKey(key), [...(this.bySound.get(soundKey(key)) ?? []), key]);
      else if (key.length >= SHORTEST_MISSPELT)
        for (const slip of lessOneLetter(key)) this.bySlip.set(slip, key);
    }
  }

  /** `typed` is folded. */
  keysFor(typed: string, mayBeLatinArabic: boolean): Set<string> {
    return new Set(this.spellings(typed, mayBeLatinArabic).flatMap((key) => SAME_AS.get(key) ?? key));
  }

  private spellings(typed: string, mayBeLatinArabic: boolean): string[] {
    if (isArabic(typed)) return arabicForms(typed).filter((form) => this.keys.has(form));
    const stem = englishStem(typed);
    const found = this.keys.has(stem) ? [stem] : [];
    if (found.length === 0 && stem.length >= SHORTEST_MISSPELT && !this.spelt.has(stem))
      found.push(...lessOneLetter(stem).flatMap((slip) => this.bySlip.get(slip) ?? []));
    for (const form of new Set(mayBeLatinArabic ? latinForms(typed) : [])) {
      const alike = this.bySound.get(soundKey(form));
      if (alike) found.push(...alike.filter(speltBy(form)));
    }
    return found;
  }
}
