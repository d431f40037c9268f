// The .tsv files here are model-written and model-labelled, apart from the assistant's code.
import { readFileSync } from 'node:fs';
import { Lexicon, NAMED_KINDS, namesOf } from '../../../cms/src/domain/assistant/lexicon';
import { splitKeywords } from '../../../cms/src/domain/split';
import { fromRoot } from '../../../scripts/setup/stamps.cjs';
import { seedOf } from '../seed';

type Question = Record<'question' | 'previous' | 'language' | 'intent' | 'about', string>;

export function questionsOf(file: 'seen' | 'first' | 'second' | 'more' | 'written' | 'fresh'): Question[] {
  const [head, ...rows] = readFileSync(fromRoot(`tests/support/assistant/${file}.tsv`), 'utf8')
    .trim()
    .split('\n')
    .map((row) => row.split('\t'));
  return rows.map((row) => {
    const cell = (name: string): string => row[head.indexOf(name)] ?? '';
    return {
      question: cell('question'),
      previous: cell('previous'),
      language: cell('language'),
      intent: cell('intent'),
      about: cell('about'),
    };
  });
}

const versionsOf = ({ ar, en, ...rest }) => [ar, en].filter(Boolean).map((words) => ({ ...rest, ...words }));

/** The names of the starter content, as a new portal has them. */
export const starterLexicon = (): Lexicon =>
  new Lexicon(
    NAMED_KINDS.map((kind) =>
      namesOf(
        kind,
        seedOf(kind).map((entry) => ({ slug: entry.slug, versions: versionsOf(entry) })),
      ),
    ),
    seedOf('search-synonyms')
      .flatMap(versionsOf)
      .map(({ title, everydayWords }) => ({
        phrases: splitKeywords(everydayWords),
        meanings: splitKeywords(title),
      })),
  );
