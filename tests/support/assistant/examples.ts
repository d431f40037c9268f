// What the assistant learns from, and the lists of words that it takes from them.
import { CLASSED_WORDS } from '../../../cms/src/domain/assistant/classes';
import { featuresOf } from '../../../cms/src/domain/assistant/features';
import { KnownWords, type WordLists } from '../../../cms/src/domain/assistant/known-words';
import { isFirm } from '../../../cms/src/domain/assistant/mentions';
import { isOrdinary } from '../../../cms/src/domain/assistant/ordinary';
import { QUESTIONS } from '../../../cms/src/domain/assistant/questions';
import { read } from '../../../cms/src/domain/assistant/reading';
import { scriptOf, tokensOf } from '../../../cms/src/domain/assistant/tokens';
import { FILLER_WORDS } from '../../../cms/src/domain/search/filler';
import { stem, withoutArticle } from '../../../cms/src/domain/search/words';
import type { Example } from '../classifier';
import { training as messages } from '../distress/messages.json';
import { questionsOf, starterLexicon } from './questions';
import { questions } from './training.json';

export interface Labelled {
  text: string;
  label: string;
}

export const lexicon = starterLexicon();

// A follow-up's label is that of the whole conversation.
const openingsOf = (file: Parameters<typeof questionsOf>[0]): Labelled[] =>
  questionsOf(file)
    .filter(({ previous }) => !previous)
    .map(({ question, intent }) => ({ text: question, label: intent }));

/** Written with the code in view, or checked by the unit tests. */
export const always: Labelled[] = [
  ...Object.entries(questions).flatMap(([label, texts]) => texts.map((text) => ({ text, label }))),
  ...Object.entries(QUESTIONS).flatMap(([label, [arabic, english]]) =>
    [
      ...['التمريض', 'محاسب', 'الأحياء'].map((name) => arabic.replace('#', name)),
      ...['Nursing', 'Accountant', 'Biology'].map((name) => english.replace('#', name)),
    ].map((text) => ({ text, label })),
  ),
  ...openingsOf('seen'),
  ...openingsOf('first'),
  ...openingsOf('second'),
  ...openingsOf('written'),
];

/** What `--check` leaves out of training, a part at a time. */
export const checked: Labelled[] = [
  ...openingsOf('more'),
  ...openingsOf('fresh'),
  ...messages.distress.map((text) => ({ text, label: 'distress' })),
];

const isName = (word: string): boolean =>
  lexicon.named([word]).length > 0 ||
  lexicon.holding([word]).filter(({ kind }) => /jobs|majors/.test(kind)).length > 2;

/** Such a word must be far more widely used before it stops pointing to a name. */
const isInName = (word: string): boolean =>
  !isOrdinary(word) &&
  [word, ...lexicon.spelt(word)].some(
    (form) => lexicon.holding([stem(form)]).length > 0 || (form === word && lexicon.knows(stem(form))),
  );

/** Words outside names that questions of two kinds or more use. What people like, or want a course in, is no such word. */
function commonWords(examples: Labelled[], known: KnownWords): string[] {
  const uses = new Map<string, Set<string>>();
  for (const { text, label } of examples) {
    if (['likes-dislikes', 'off-topic', 'courses', 'distress'].includes(label)) continue;
    const { tokens, mentions } = read(text, lexicon, known);
    for (const [at, { word, number }] of tokens.entries())
      if (
        number === undefined &&
        !mentions.some((one) => isFirm(one) && one.start <= at && at < one.end && !one.isNarrowed)
      )
        uses.set(word, (uses.get(word) ?? new Set<string>()).add(label));
  }
  return [...uses]
    .filter(
      ([word, labels]) => labels.size > 1 && labels.size > (isInName(word) ? 5 : 1) && !isName(stem(word)),
    )
    .map(([word]) => word);
}

function commonestFirst(words: string[]): string[] {
  const uses = new Map<string, number>();
  for (const word of words) uses.set(word, (uses.get(word) ?? 0) + 1);
  return [...uses].sort(([, one], [, other]) => other - one).map(([word]) => word);
}

export function wordListsOf(examples: Labelled[]): WordLists {
  const texts = examples.map(({ text }) => tokensOf(text));
  const wordsIn = (script: string, letters: RegExp): string[] =>
    [
      ...texts
        .filter((tokens) => scriptOf(tokens) === script)
        .flatMap((tokens) => tokens.map(({ word }) => word)),
      ...CLASSED_WORDS,
      ...FILLER_WORDS,
    ].filter((word) => letters.test(word));
  const lists = {
    arabic: commonestFirst(
      wordsIn('arabic', /^[ء-ي]+$/).flatMap((word) => [...new Set([word, withoutArticle(word)])]),
    ).join(' '),
    english: [...new Set(wordsIn('english', /^[a-z]+$/))].sort().join(' '),
  };
  const common = commonWords(examples, new KnownWords({ ...lists, common: '' }));
  return { common: common.sort().join(' '), ...lists };
}

export function withFeatures(examples: Labelled[], lists: WordLists): Example[] {
  const known = new KnownWords(lists);
  return examples.map((example) => ({
    ...example,
    features: featuresOf(read(example.text, lexicon, known)),
  }));
}
