import { plainText, splitKeywords } from '../../domain/rich-text';
import { kindReader } from '../../domain/search/kind-words';
import type { SearchDocument } from '../../domain/search/search-index';
import type { Synonym } from '../../domain/search/synonyms';
import { DEFINITIONS, KINDS } from '../../shared/kinds';
import { DEFAULT_LOCALE } from '../../shared/locales';
import { type Collection, versionOf } from '../catalogue/collection';
import type { Entry } from '../catalogue/definition';

export const SEARCHABLE_KINDS = KINDS.filter((kind) => DEFINITIONS[kind].page);

const KIND_WORDS = SEARCHABLE_KINDS.map((kind) => [kind, DEFINITIONS[kind].search?.calledBy ?? ''] as const);

export const kindNamedIn = kindReader(KIND_WORDS);

const USUAL_PROMINENCE = 0.6;

export const idOf = ({ kind, documentId }: Entry): string => `${kind} ${documentId}`;

/** The words in a field's value: a text, a list of texts, or an article's blocks. */
export function textsIn(value: unknown): string[] {
  if (typeof value === 'string') return value ? [value] : [];
  if (Array.isArray(value)) return value.flatMap(textsIn);
  const { text, children } = Object(value) as { text?: unknown; children?: unknown };
  return (text ?? children) ? textsIn(text ?? children) : [];
}

export const valuesOf = (entry: Entry, fields: readonly string[]): string[] =>
  Object.values(entry.versions).flatMap((version) => fields.flatMap((field) => textsIn(version[field])));

export function toDocument(entry: Entry): SearchDocument {
  const { otherNames = [], texts = ['description'], prominence } = DEFINITIONS[entry.kind].search ?? {};
  return {
    id: idOf(entry),
    titles: valuesOf(entry, ['title']),
    otherNames: valuesOf(entry, otherNames),
    keywords: valuesOf(entry, ['keywords']),
    texts: valuesOf(entry, texts).map(plainText),
    prominence: prominence?.(versionOf(entry, DEFAULT_LOCALE)) ?? USUAL_PROMINENCE,
  };
}

/** The words for kinds mean nothing more, and are listed so that they too can be respelt. */
export const toSynonyms = ({ entries }: Collection): Synonym[] => [
  { phrases: KIND_WORDS.flatMap(([, words]) => words.split(' ')), meanings: [] },
  ...entries
    .flatMap(({ versions }) => Object.values(versions))
    .map(({ title, everydayWords }) => ({ phrases: textsIn(everydayWords), meanings: splitKeywords(title) })),
];
