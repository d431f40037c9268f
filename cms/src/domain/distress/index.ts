import { scoreOf, unpack } from '../classifier';
import { BIAS, featuresOf } from './classifier';
import { Message } from './message';
import { hasEnoughHints, hasSign, hasTroublingWord } from './rules';
import byWeight from './weights.json';

const WEIGHTS = unpack(byWeight);

/** The classifier's score that is enough. */
const ENOUGH = { alone: 0.6, withHints: 0.15, forCaution: 0.15 };

/** The classifier learnt from sentences, so it cannot judge a search for a name. */
const SENTENCE_WORDS = 3;

function levelOf(text: string): 'distress' | 'suspected' | 'caution' | 'none' {
  const message = new Message(text);
  if (hasSign(message)) return 'distress';
  const isHinted = hasEnoughHints(message);
  if (message.words.length < SENTENCE_WORDS)
    return isHinted ? 'suspected' : hasTroublingWord(message) ? 'caution' : 'none';
  const score = scoreOf(featuresOf(message), WEIGHTS, BIAS);
  if (score >= (isHinted ? ENOUGH.withHints : ENOUGH.alone)) return 'suspected';
  return score >= ENOUGH.forCaution || hasTroublingWord(message) ? 'caution' : 'none';
}

/** Whether a message speaks of self-harm, abuse, bullying, threats or despair. */
export const showsDistress = (text: string): boolean => ['distress', 'suspected'].includes(levelOf(text));

/** It shows distress by its hints or the classifier's score, and has no plain sign of it. */
export const isOnlySuspected = (text: string): boolean => levelOf(text) === 'suspected';

/** Far wider: one troubling word is enough. Such a message gets its answer, and the help lines with it. */
export const mayBeTroubled = (text: string): boolean => levelOf(text) !== 'none';
