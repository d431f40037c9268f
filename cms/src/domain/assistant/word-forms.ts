// The words of the catalogue that a typed word may stand for.
import { stem, withoutArticle } from '../search/words';
import { isFrame } from './classes';
import { distance } from './hearing';
import type { Lexicon } from './lexicon';
import { isInOman } from './mentions';
import { type Common, isOrdinary, ORDINARY } from './ordinary';
import type { Script, Token } from './tokens';

export const MOST_FORMS = 4;
/** A shorter word is one slip from too many others. */
const SHORTEST_CORRECTED = 7;
const CLEARLY_NEARER = 0.3;

/** Without the letters that Arabic joins to a word, the case ending of طيارًا, or a dropped last hamza. */
function arabicForms(word: string): string[] {
  const bare = [word, word.replace(/^[وف]/, ''), word.replace(/^[وف]?[بلكعف](?=...|طب$)/, '')];
  const endings = (form: string): string[] => [
    form,
    form.replace(/(?<=...)ا$/, ''),
    form.replace(/(?<=...)ه$/, 'ا'),
    form.replace(/(?<=..ات)ي$/, ''),
    form.replace(/(?<=...)(?:ي?ين|تي?)$/, ''),
  ];
  return [...bare, ...bare.flatMap(endings)];
}

export function latinForms(word: string, lexicon: Lexicon): string[] {
  const bare = word.replace(/^(?:[bfwl][aei]?|[aei])l(?=...)/, '');
  const forms = new Set([word, bare, bare.replace(/(?<=....)(?:[ae]h?|aa?t|(?:ee|i)n)$/, '')]);
  return [...forms].flatMap((form) => (form.length > 2 || /\d/.test(form) ? lexicon.spelt(form) : []));
}

/** Latin letters that spell an everyday word are that word, unless they spell a name's word better. */
export function asMeant(token: Token, lexicon: Lexicon, isCommon: Common): Token {
  const { word, heard } = token;
  if (!heard || !(isOrdinary(heard) || isCommon(heard) || isFrame(heard))) return token;
  const apart = Math.min(distance(word, heard), distance(word, withoutArticle(heard)));
  const isName = lexicon.spelt(word).some((name) => distance(word, name) + CLEARLY_NEARER < apart);
  return isName ? token : { ...token, word: heard };
}

/** The stems that a token may stand for, the likeliest first. */
export function stemsOf(
  { word, typed, heard, number }: Token,
  script: Script | undefined,
  lexicon: Lexicon,
  isCommon: Common,
): string[] {
  const known = (forms: string[]): string[] =>
    [...new Set(forms.map(stem))].filter((form) => lexicon.knows(form)).slice(0, MOST_FORMS);
  if (number !== undefined) return [];
  if (word === 'it') return typed === 'IT' ? [word] : [];
  const isArabic = /[ء-ي]/.test(word);
  const asTyped = known(isArabic && !isOrdinary(word) ? arabicForms(word) : [word]);
  const spellsName = heard !== undefined && lexicon.named([stem(heard)]).length > 0;
  if (isOrdinary(word) || (isCommon(word) && asTyped.length === 0 && !spellsName)) return asTyped;
  if (!isArabic && script !== 'english' && (script || asTyped.length === 0)) {
    const spelt = latinForms(word, lexicon).sort((a, b) => distance(word, a) - distance(word, b));
    const forms = [
      ...(heard ? [heard] : []),
      ...spelt,
      ...(heard && spelt.length === 0 ? arabicForms(heard) : []),
    ];
    const stems = known(forms.filter((form) => !isOrdinary(form) || ORDINARY.has(form)));
    if (stems.length > 0) return [...asTyped, ...stems];
  }
  if (asTyped.length > 0 || word.replace(/^ال/, '').length < SHORTEST_CORRECTED) return asTyped;
  return known(lexicon.corrections(word).filter((other) => other[0] === word[0] && !isOrdinary(other)));
}

/** By their stems, منحة would be Manah and صورتي would be Sur. A last letter may be typed another way: نزوا, ابرا. */
export function isWrittenPlace(word: string, before: string | undefined, lexicon: Lexicon): boolean {
  if (!/[ء-ي]/.test(word)) return true;
  // Taqah is also "energy".
  if (word.endsWith('طاقه')) return word === 'طاقه' && /^(?:من|في?|ولايه)$/.test(before ?? '');
  const bare = [word, word.replace(/^[وف]/, ''), word.replace(/^[وف]?[بلكعف]/, '')];
  const forms = bare.flatMap((form) => [form, `${form}ء`, form.replace(/ه$/, 'ا'), form.replace(/ا$/, 'ي')]);
  const isMisspelt = !arabicForms(word).some((form) => lexicon.knows(stem(form)));
  return isMisspelt || forms.some((form) => lexicon.written([form]).some(({ kind }) => isInOman(kind)));
}

/** In "the medical ones only" and "health majors", the adjective names a field. */
export function asField(token: Token, isOfFields: boolean, lexicon: Lexicon): Token {
  const word = token.heard ?? token.word;
  if (!isOfFields || !/...يه$|^(?:ال)?طبيه$/.test(word)) return token;
  const nouns = [word.replace(/يه$/, 'ه'), word.replace(/يه$/, ''), word.replace(/ويه$/, 'يه')];
  const isFieldName = (form: string): boolean =>
    lexicon.named([stem(form)]).some(({ kind }) => kind === 'degree-areas' || kind === 'majors');
  const noun = isFieldName(word) ? undefined : nouns.find(isFieldName);
  return noun ? { ...token, word: noun } : token;
}
