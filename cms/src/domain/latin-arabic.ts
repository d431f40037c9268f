/** How each Arabic letter is typed in Latin letters and digits. */
const SPELLINGS: Record<string, string> = {
  ا: '2?[aeiou]',
  أ: '2?[aeiou]',
  إ: '2?[aeiou]',
  آ: '2?a',
  ء: '2?',
  ئ: '[2yie]',
  ؤ: '[2wou]',
  ى: '[aie]',
  ة: '[ae][ht]?|(?<=a)[ht]?',
  ب: 'b',
  ت: 't',
  ث: 'th|s',
  ج: '[jg]',
  ح: '[7h]',
  خ: 'kh|[57]',
  د: 'd',
  ذ: '[td]h|[zd]',
  ر: 'r',
  ز: 'z',
  س: 's',
  ش: '[sc]h|4',
  ص: '[9s]',
  ض: '[td]h|[dz964]',
  ط: '[6t]',
  ظ: '[td]h|[dz964]',
  // Not at the start of "aba" or "abi", which mean "I want".
  ع: '3|(?!ab[aiy]\\b)[aeo]',
  غ: 'gh|[38gq]',
  ف: 'f',
  ق: '[8qgk29]',
  ك: 'k|ch',
  ل: 'l',
  م: 'm',
  ن: 'n',
  ه: 'h',
  و: '[wou]',
  ي: '[yie]',
};

/** Turns a pattern in Arabic letters into one for the same words in Latin letters, where short vowels are written. */
export const inLatinLetters = (pattern: string, vowels = '[aeiou]?'): string =>
  pattern.replace(/([ء-ي])(\?)?/g, (_, letter: string, optional?: string) => {
    const spelling = SPELLINGS[letter] ?? letter;
    const sound = `${spelling.includes('|') ? `(?:${spelling})` : spelling}${vowels}`;
    return optional ? `(?:${sound})?` : sound;
  });

/** Folded text as those patterns expect it: no doubled letters, and the article joined to its word. */
export const asLatinArabic = (folded: string): string =>
  folded.replace(/(.)\1+/g, '$1').replace(/\b([aei]l) /g, '$1');
