import { toLatinDigits } from './digits';

const PLAIN_LETTERS: Record<string, string> = { ٱ: 'ا', ة: 'ه', ھ: 'ه', ى: 'ي', ی: 'ي', ک: 'ك' };

/**
 * The one spelling under which texts are compared: lower-case words with single spaces between them, and no
 * diacritics, tatweel, hamza seats or punctuation. Never show it to a reader.
 */
export const fold = (text: string): string =>
  toLatinDigits(text)
    // Splits ligatures into letters, and accents and hamzas from the letters that carry them.
    .normalize('NFKD')
    .toLowerCase()
    .replace(/(?!\u0654)[\p{M}\p{Cf}ـ'’]/gu, '')
    // مسئول and مسءول are spellings of مسؤول.
    .replace(/(?:ي\u0654|ء)+(?=و)/g, 'و')
    .replaceAll('\u0654', '')
    .replace(/[ٱةھىیک]/g, (letter) => PLAIN_LETTERS[letter] ?? letter)
    // C++ and C# keep their signs.
    .replace(/(?:[^\p{L}\p{N}+#]|(?<!\b[a-z]\+?)[+#])+/gu, ' ')
    .trim();

export const foldedWords = (text: string): string[] => fold(text).split(' ').filter(Boolean);

/** For comparing names, where the Arabic article makes no difference. */
export const nameWords = (text: string): string[] =>
  foldedWords(text).map((word) => word.replace(/^ال(?=..)/, ''));
