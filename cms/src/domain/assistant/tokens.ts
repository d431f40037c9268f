import { toLatinDigits } from '../../shared/digits';
import { fold } from '../../shared/fold';
import { wordSet } from '../search/words';

export interface Token {
  typed: string;
  /** Folded. */
  word: string;
  /** The Arabic word that it spells, when it is Arabic in Latin letters. */
  heard?: string;
  /** Its value, when it is a number in digits or words. */
  number?: number;
  /** Punctuation follows it. */
  endsClause: boolean;
}

export type Script = 'arabic' | 'english' | 'latinArabic';

/** A question is 500 characters at most, and its point is made well before this. */
const MOST_TOKENS = 70;

const TOKEN =
  /\d+[.,٫]\d{1,2}(?!\d)(?![.,]\d)|[%٪]|[\p{sc=Arabic}\p{M}ـ]+(?<![،؛؟٪٫])|[\p{sc=Latin}\d'’+#]+/gu;

const numbered = (first: number, step: number, patterns: string): [RegExp, number][] =>
  patterns.split(' ').map((words, at) => [new RegExp(`^(?:و?[بل]?(?:ال)?)(?:${words})$`), first + at * step]);

const UNITS = numbered(
  1,
  1,
  'واحد|one اثنين|اثنان|ثنين|two ثلاثه?|three اربعه?|four خمسه?|five سته?|six سبعه?|seven ثمانيه?|ثمان|eight تسعه?|nine',
);
const TENS = numbered(
  20,
  10,
  'عشر[يو]ن|twenty ثلاث[يو]ن|thirty اربع[يو]ن|fou?rty خمس[يو]ن|fifty|(?:kh|5)ams(?:ee|i)n ست[يو]ن|sixty|sitt?(?:ee|i)n سبع[يو]ن|seventy|sab3(?:ee|i)n ثمان[يو]ن|eighty|thaman(?:ee|i)n تسع[يو]ن|nine?ty|tis3(?:ee|i)n',
);

const valueIn = (list: [RegExp, number][], word = ''): number | undefined =>
  list.find(([pattern]) => pattern.test(word))?.[1];

/** Arabic says the unit first (خمسة وثمانين), and English the ten. */
function withNumberWords(tokens: Token[]): Token[] {
  const read: Token[] = [];
  for (let at = 0; at < tokens.length; at++) {
    const token = tokens[at] as Token;
    const ten = valueIn(TENS, token.word);
    if (!ten) {
      read.push(token);
      continue;
    }
    if (read.at(-1)?.word === 'و' && valueIn(UNITS, read.at(-2)?.word)) read.pop();
    const isEnglish = /y$/.test(token.word);
    const unit = valueIn(UNITS, (isEnglish ? tokens[at + 1] : read.at(-1))?.word);
    if (unit && isEnglish) at++;
    else if (unit) read.pop();
    read.push({ ...token, number: ten + (unit ?? 0) });
  }
  return read;
}

/** Before folding, which makes three letters alike in بيئية. */
export const unstretched = (typed: string): string =>
  fold(typed.replace(/[\p{M}ـ]/gu, '').replace(/(\p{L})\1{2,}/giu, '$1'));

export function tokensOf(question: string): Token[] {
  const text = toLatinDigits(question.normalize('NFKC'))
    .replace(/\p{Cf}/gu, '')
    .replace(/[،؛؟]/g, '$& ')
    .replace(/(?<=\d)\s*(?:\/|من|out of)\s*100\b/g, '%')
    // A number joined to a word, as in "got85". A programme's code has a short start, or three digits.
    .replace(/\b([a-z]{3,})([4-9]\d)\b/gi, '$1 $2');
  const tokens = [...text.matchAll(TOKEN)].slice(0, MOST_TOKENS).flatMap(({ 0: typed, index }): Token[] => {
    const word = /^[%٪]$/.test(typed) ? 'percent' : unstretched(typed);
    const number = /^\d+(?:[.,٫]\d+)?$/.test(typed) ? Number(typed.replace(/[,٫]/, '.')) : undefined;
    const endsClause = /^\s*[,.،؛؟?!;\n]/.test(text.slice(index + typed.length));
    return word ? [{ typed, word, number, endsClause }] : [];
  });
  return withNumberWords(tokens);
}

const ENGLISH = wordSet(`
  i im my me the an is are am can do does what whats how which where when who why to for of in with and or want need be
  it you have get about no without how best much many more need needs steps explain after not from this that should will any study job jobs thanks thank hello hi good there`);

const LATIN_ARABIC = wordSet(`
  el il ana aba abi abgha abga abghi ab'a areed shu sho shno wsh wesh wish aish esh eish aysh kaif kif keef kef shlon wain
  wen ween kam km fi fe mn min ma mb mub mu mo ila etha itha lw lo law aw wala wla w f bs bas li ly lel lil hal mata mita
  mumkin momken agdar aqdar adrs adres adris adros aser aseer asir salam shukran ahlan hala naseet nisbati nesbati ratb ratib
  shughl shoghl farg farq bain ahli aboy ummi bnti mawad shi shay yaqbalooni adkhal akoon ashtghl ashtaghel dora mashkoor`);

/** Undefined when the words do not tell, as with a bare name or code. */
export function scriptOf(tokens: Token[]): Script | undefined {
  const words = tokens.filter(({ number }) => number === undefined).map(({ word }) => word);
  const count = (test: (word: string) => boolean): number => words.filter(test).length;
  const english = count((word) => ENGLISH.has(word));
  if (count((word) => /[ء-ي]/.test(word)) > english) return 'arabic';
  const latinArabic = count(
    (word) =>
      (LATIN_ARABIC.has(word) && word !== 'law') ||
      (/[a-z][235-9]|[235-9][a-z]/.test(word) && !/^\d+(?:st|nd|rd|th|d|yrs?|k)$|\d\d/.test(word)),
  );
  if (latinArabic > english) return 'latinArabic';
  return english > 0 ? 'english' : undefined;
}
