import { nameWords } from '../../shared/fold';
import type { Locale } from '../../shared/locales';

export interface NamedField {
  name: string;
  translated: boolean;
  labels: Record<Locale, string>;
}

export interface Heading<Field> {
  field: Field;
  /** Absent for a language-free field, and where the header does not say. */
  locale?: Locale;
}

export const LANGUAGE_NAMES: Record<Locale, Record<Locale, string>> = {
  ar: { ar: 'عربي', en: 'إنجليزي' },
  en: { ar: 'Arabic', en: 'English' },
};

const LANGUAGE_WORDS: Record<Locale, string[]> = {
  ar: ['ar', 'arabic', 'in arabic', 'عربي', 'العربي', 'العربية', 'بالعربية', 'بالعربي'],
  en: [
    'en',
    'english',
    'in english',
    'إنجليزي',
    'الإنجليزي',
    'الإنجليزية',
    'بالإنجليزية',
    'بالإنجليزي',
    'إنكليزي',
  ],
};

/** Case, spacing, punctuation, spelling variants and the Arabic article make no difference. */
export const keyOf = (text: string): string => nameWords(text).join('');

export function headingReader<Field extends NamedField>(
  fields: Field[],
): (text: string) => Heading<Field> | undefined {
  const headings = new Map<string, Heading<Field>>();
  // Field names go in last, so that they win over another field's label.
  const names = [
    ...fields.flatMap((field) => Object.values(field.labels).map((name) => ({ name, field }))),
    ...fields.map((field) => ({ name: field.name, field })),
  ];
  for (const { name, field } of names) {
    headings.set(keyOf(name), { field });
    for (const locale of field.translated ? (['ar', 'en'] as const) : []) {
      for (const word of LANGUAGE_WORDS[locale]) {
        for (const text of [`${name} ${word}`, `${word} ${name}`])
          headings.set(keyOf(text), { field, locale });
      }
    }
  }
  return (text) => headings.get(keyOf(text));
}
