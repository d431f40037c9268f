// What the intent classifier sees of a question.
import { type Feature, letterRuns } from '../classifier';
import { stem } from '../search/words';
import { classesOf } from './classes';
import { has, isFirm, isPlace, type Mention } from './mentions';
import type { Reading } from './reading';

const CONSONANTS = new Map(
  'بbp تطثذظضt6 جj حهh7 خx5 دd رr زz سصs9 شc غقgq8 فfv كk لl مm نn'
    .split(' ')
    .flatMap((letters) => [...letters].map((letter) => [letter, letters[0]])),
);

/** Much the same for an Arabic word in either alphabet, so that what is learnt in one serves the other. */
const skeletonOf = (word: string): string =>
  [
    ...word
      .replace(/^(?:ال|[aei]l)|[هh]$/g, '')
      .replace(/[td]h/g, 't')
      .replaceAll('kh', 'x')
      .replaceAll('sh', 'c')
      .replaceAll('gh', 'g'),
  ]
    .map((letter) => CONSONANTS.get(letter) ?? '')
    .join('')
    .replace(/(.)\1+/g, '$1');

/** Three consonants in a row are often the word's root. */
const rootsOf = (skeleton: string): string[] =>
  [...skeleton.slice(2)].map((_, at) => skeleton.slice(at, at + 3));

/** A name's kind tells what is asked, and the name itself does not. */
function signOf(mention: Mention): string {
  if (has(mention, 'academic-degrees')) return 'C';
  if (isPlace(mention)) return 'P';
  if (mention.things[0]?.kind === 'institutions') return 'I';
  if (mention.things.some(({ kind, fit }) => kind === 'school-subjects' && fit !== 'part')) return 'S';
  return mention.things[0]?.kind === 'jobs' ? 'J' : 'M';
}

const VALUE = {
  run: 1.6,
  word: 0.9,
  pair: 0.6,
  skeleton: 0.6,
  slot: 0.4,
  cue: 0.6,
  class: 0.5,
  classPair: 0.7,
  named: 0.3,
  next: 0.5,
};

const spread = (prefix: string, names: string[], value: number): Feature[] =>
  [...new Set(names)].map((name) => [prefix + name, value / Math.sqrt(names.length)]);

const pairsOf = (words: string[]): string[] =>
  ['^', ...words].map((word, at) => `${word} ${words[at] ?? '$'}`);

export function featuresOf({ tokens, script, mentions, marks, cues, rest }: Reading): Feature[] {
  const firm = mentions.filter(isFirm);
  const words = tokens.flatMap(({ word, heard = word, number }, at) => {
    const mention = firm.find(({ start, end }) => start <= at && at < end);
    if (mention) return mention.start === at ? signOf(mention) : [];
    return number === undefined ? heard : 'N';
  });
  const classes = words.flatMap((word) => (/^[A-Z]$/.test(word) ? word.replace('J', 'M') : classesOf(word)));
  const kinds = [...new Set(classes)].sort().slice(0, 14);
  const named = firm.flatMap(({ start, end }) =>
    tokens.slice(start, end).map(({ word, heard }) => heard ?? word),
  );
  const skeletons = script === 'english' ? [] : words.map(skeletonOf).filter((word) => word.length > 1);
  const wanted = mentions.filter(({ isRuledOut }) => !isRuledOut);
  const fields = wanted.filter((mention) => /[JM]/.test(signOf(mention))).length;
  const marked = marks.average === undefined ? 'unmarked' : 'average';
  const slots = [
    ...mentions.map((mention) => (mention.isRuledOut ? 'not' : signOf(mention))),
    `${marked} ${Math.min(fields, 2)}`,
    marks.bySubject.size > 0 && 'marks',
    cues.length === 0 && `no cue ${mentions.length > 0 || marked === 'average'} ${Math.min(rest.length, 2)}`,
    words.length <= 3 && 'short',
  ].filter((slot) => typeof slot === 'string');
  return [
    ...letterRuns(words, [3, 4]).map(([run, value]): Feature => [run, value * VALUE.run]),
    ...spread('=', words.map(stem), VALUE.word),
    ...spread('&', pairsOf(words), VALUE.pair),
    ...spread('~', skeletons, VALUE.skeleton),
    ...spread('^', skeletons.flatMap(rootsOf), VALUE.skeleton),
    ...kinds.map((kind): Feature => [`#${kind}`, VALUE.class]),
    ...spread(
      '+',
      kinds.flatMap((one, at) => kinds.slice(at + 1).map((other) => `${one} ${other}`)),
      VALUE.classPair,
    ),
    ...spread('>', pairsOf(classes), VALUE.next),
    ...spread('=', named.map(stem), VALUE.named),
    ...[...new Set(slots)].map((slot): Feature => [`@${slot}`, VALUE.slot]),
    ...cues.map((cue): Feature => [`!${cue}`, VALUE.cue]),
  ];
}
