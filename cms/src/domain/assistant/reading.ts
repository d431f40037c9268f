// What one question says, before anything is decided about it.
import type { Concept } from '../distress/concept';
import { classesOf, isFrame } from './classes';
import { mentionsIn } from './find-mentions';
import { CUES, type Intent, listenerTo } from './intents';
import type { KnownWords } from './known-words';
import type { Lexicon } from './lexicon';
import { marksIn, type SaidMarks } from './marks';
import { isField, type Mention } from './mentions';
import { ruledOut } from './negation';
import { type Common, isOrdinary } from './ordinary';
import { type Script, type Token, tokensOf } from './tokens';

export interface Reading {
  tokens: Token[];
  script: Script | undefined;
  mentions: Mention[];
  marks: SaidMarks;
  /** The intents whose phrases it holds, the most telling first. */
  cues: Intent[];
  /** The classes of its words. */
  classes: string[];
  /** Words of substance that name nothing in the catalogue. */
  rest: (Token & { isRuledOut: boolean })[];
  says: (concept: Concept) => boolean;
}

export const hasMarks = ({ marks }: Pick<Reading, 'marks'>): boolean =>
  marks.average !== undefined || marks.bySubject.size > 0;

export const fieldsIn = ({ mentions, marks }: Pick<Reading, 'mentions' | 'marks'>): Mention[] =>
  mentions.filter((mention) => isField(mention) && !mention.isRuledOut && !marks.bySubject.has(mention));

export function read(question: string, lexicon: Lexicon, known: KnownWords): Reading {
  const { tokens, script } = known.listen(tokensOf(question), lexicon);
  const says = listenerTo(tokens, script);
  const cues = (Object.keys(CUES) as (keyof typeof CUES)[]).filter((intent) => says(CUES[intent]));
  const cueWords = tokens.filter((token) => cues.map((cue) => CUES[cue]).some(listenerTo([token], script)));
  const isCommon: Common = (word) => known.isCommon(word) || cueWords.some((token) => token.word === word);
  const isRuledOut = ruledOut(tokens);
  const mentions = mentionsIn(tokens, script, lexicon, isCommon).map((mention, at) => ({
    ...mention,
    // مو is "what" in Oman, but "not" between a name and a last one: تمريض مو صيدلة.
    isRuledOut:
      isRuledOut[mention.start] === true ||
      (at > 0 && mention.end === tokens.length && tokens[mention.start - 1]?.word === 'مو'),
  }));
  const isPlain = (word: string): boolean =>
    word.length < 3 || isOrdinary(word) || isCommon(word) || isFrame(word);
  return {
    tokens,
    script,
    mentions,
    says,
    marks: marksIn(tokens, mentions, isRuledOut),
    cues,
    classes: tokens.flatMap(({ word, heard }) => classesOf(heard ?? word)),
    rest: tokens
      .map((token, at) => ({ ...token, isRuledOut: isRuledOut[at] === true }))
      .filter(
        ({ word, heard = word, number }, at) =>
          number === undefined &&
          !isPlain(word) &&
          !isPlain(heard) &&
          !isPlain(heard.replace(/^و/, '')) &&
          !mentions.some(({ start, end }) => start <= at && at < end),
      ),
  };
}
