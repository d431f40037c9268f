// The words that training has seen, and what they tell about those of a question.
import { stem } from '../search/words';
import { Ear } from './hearing';
import type { Lexicon } from './lexicon';
import { type Script, scriptOf, type Token, unstretched } from './tokens';

/** Each is folded words, parted by spaces. */
export interface WordLists {
  /** Those that questions of many kinds use. */
  common: string;
  /** The commonest first. */
  arabic: string;
  english: string;
}

/** Shorter English words are also Arabic ones: "law", "an", "had". */
const SHORTEST_BORROWED = 4;
const CODE = /^[a-z]{2,3}\d{3}$/;
/** Typed apart from its word, alone or after one of `JOINED`. */
const ARTICLE = /^[wfbl]?[aei]l$/;
const JOINED: Record<string, string> = { w: 'و', f: 'في', b: 'ب', l: 'حق' };
const DOTTED: Record<string, string> = { 3: 'gh', 6: 'dh', 7: 'kh', 9: 'dh' };

export class KnownWords {
  private readonly common: Set<string>;
  private readonly english: Set<string>;
  private readonly ear: Ear;

  constructor({ common, arabic, english }: WordLists) {
    this.common = new Set(common.split(' '));
    this.english = new Set(english.split(' '));
    this.ear = new Ear(arabic.split(' '));
  }

  isCommon(word: string): boolean {
    return this.common.has(word);
  }

  /** The question's script, and its tokens with what each spells when that is Arabic in Latin letters. */
  listen(typed: Token[], lexicon: Lexicon): { tokens: Token[]; script: Script | undefined } {
    const isLatin = ({ word, number }: Token): boolean => number === undefined && /[a-z]/.test(word);
    const isEnglish = ({ word }: Token): boolean => this.english.has(word) || lexicon.knows(stem(word));
    const script = scriptOf(typed);
    const latin = typed.filter(isLatin);
    const least = Math.max(1, latin.filter(isEnglish).length);
    const soundsArabic = (): boolean =>
      latin.filter((token) => !isEnglish(token) && this.ear.knows(token.word)).length > least;
    if (script === 'arabic' || (script !== 'latinArabic' && !soundsArabic()))
      return { tokens: typed, script };
    const isBorrowed = (token: Token): boolean =>
      isEnglish(token) &&
      (token.word.length >= SHORTEST_BORROWED ||
        token.typed === 'IT' ||
        !/[aeiouwyf]|^[mbl]/.test(token.word));
    const tokens = typed.flatMap((token, at): Token | [] => {
      if (ARTICLE.test(token.word))
        return token.word.length > 2 ? { ...token, heard: JOINED[token.word.charAt(0)] } : [];
      if (!isLatin(token) || isBorrowed(token) || CODE.test(token.word)) return token;
      // An apostrophe beside a digit is the letter's dot.
      const heard = this.ear.hear(
        unstretched(token.typed.replace(/\d['’]|['’]\d/g, (sign) => DOTTED[sign.replace(/\D/, '')] ?? sign)),
      );
      const isDefinite = ARTICLE.test(typed[at - 1]?.word ?? '') && !heard.startsWith('ال');
      return { ...token, heard: isDefinite ? `ال${heard}` : heard };
    });
    return { tokens, script: 'latinArabic' };
  }
}
