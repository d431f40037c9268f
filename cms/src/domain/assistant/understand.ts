// Decides what is asked, in the light of the questions before it.
import { classesOf } from './classes';
import {
  ADMISSION,
  type Asked,
  FOLLOW_UP_WORDS,
  inherited,
  oddsAfter,
  ofSameField,
  staysWithTopic,
} from './conversation';
import { featuresOf } from './features';
import { areKin, chanceOf, type Guess, Guesser, type Model } from './guesses';
import type { Intent } from './intents';
import { KnownWords, type WordLists } from './known-words';
import type { Lexicon } from './lexicon';
import { has, isField, isFirm, isPlace } from './mentions';
import { isOrdinary } from './ordinary';
import { fieldsIn, hasMarks, read, type Reading } from './reading';
import { BACHELOR, COLLEGES, DIPLOMA } from './topics';

export { fieldsIn, hasMarks };

export type Training = Model & WordLists;

export interface Understanding extends Pick<Reading, 'mentions' | 'marks'> {
  /** `unsure` when no intent scores well enough. */
  intent: Asked;
  /** What else may be meant, the likeliest first. */
  maybe: Exclude<Intent, 'more'>[];
  /** The first of those is likely enough to be answered with an "if". */
  isLikely: boolean;
  /** The classifier's chance for its best guess. */
  chance: number;
  /** The chance that it is a cry for help, and none of the intents. */
  distress: number;
  /** The question's own words. */
  reading: Reading;
  /** The question that this one goes on from. */
  follows?: Reading;
}

/** The chance that is enough to answer, to answer with an "if", and to offer as a choice. They were set on questions left out of training. */
const ENOUGH = { toAnswer: 0.62, toSuppose: 0.4, toOffer: 0.06 };
const MOST_OFFERED = 3;
const NAME_WORDS = 3;

const firmFieldsIn = (reading: Reading): Reading['mentions'] => fieldsIn(reading).filter(isFirm);

/** What a bare name or mark asks, with nothing before it. */
function intentOfNames(reading: Reading): Asked {
  const [field, other] = firmFieldsIn(reading);
  if (hasMarks(reading)) return field ? 'eligibility' : 'what-average-opens';
  if (field && has(field, 'academic-degrees')) return 'entry-conditions';
  if (reading.mentions.some((mention) => !isField(mention))) return 'where-to-study';
  if (other) return 'compare';
  return reading.mentions.length > 0 ? 'job-description' : 'unsure';
}

/** What a fragment asks: the question before, with its own names or marks put in. */
function goingOn(before: Understanding, reading: Reading): Asked {
  const intent = (before.intent === 'unsure' && before.isLikely && before.maybe[0]) || before.intent;
  const [field] = firmFieldsIn(reading);
  // "Only the engineering ones" narrows the list, and "pharmacy?" asks about one.
  if (
    intent === 'what-average-opens' &&
    field &&
    field.things[0]?.kind !== 'academic-degrees' &&
    reading.classes.includes('only')
  )
    return intent;
  if (hasMarks(reading) || (intent === 'what-average-opens' && field))
    return field || fieldsIn(before).length > 0 ? 'eligibility' : 'what-average-opens';
  if (reading.mentions.length === 0) return intent;
  const takesPlace = ADMISSION.includes(intent) || /^(?:not-held|scholarships|where-to-apply)/.test(intent);
  if (!reading.mentions.some(isField) && !takesPlace) return 'where-to-study';
  return ['greeting', 'off-topic', 'unsure', 'portal-help', 'booking', 'undecided'].includes(intent)
    ? intentOfNames(reading)
    : intent;
}

/** Whether it only names something, or only asks for more. `guess` is the classifier's, when it is sure enough. */
function isFragment(reading: Reading, guess: Intent | undefined, isFollowUp: boolean): boolean {
  const { tokens, mentions, rest, cues } = reading;
  const isShort = tokens.length <= (isFollowUp ? FOLLOW_UP_WORDS : NAME_WORDS);
  // A name among several words that were not understood is not a bare name.
  if (guess === 'more') return isFollowUp || rest.length <= 1 || hasMarks(reading);
  const onlyRulesOut = mentions.length > 0 && mentions.every(({ isRuledOut }) => isRuledOut);
  if (isFollowUp && isShort && onlyRulesOut && cues.length === 0) return true;
  if (isFollowUp && isShort && !guess && [DIPLOMA, BACHELOR].some(reading.says)) return true;
  const isNamed = (at: number): boolean => mentions.some(({ start, end }) => start <= at && at < end);
  const saysNoMore = isFollowUp
    ? rest.length === 0
    : tokens.every(({ word, heard }, at) => isNamed(at) || isOrdinary(heard ?? word));
  const isNamesOnly = saysNoMore && cues.length === 0 && mentions.length > 0;
  return !guess && isShort && (isNamesOnly || hasMarks(reading));
}

/** Marks and names settle what the words leave open. */
function settled(intent: Asked, reading: Reading): Asked {
  const fields = firmFieldsIn(reading);
  if (intent === 'unsure' && hasMarks(reading) && reading.cues.length + fields.length > 0)
    return intentOfNames(reading);
  if (intent === 'unsure' && reading.says(COLLEGES) && reading.mentions.some(isPlace))
    return 'where-to-study';
  if (reading.marks.average && /^(?:likes|undecided|subject-leads)/.test(intent)) return 'what-average-opens';
  if (intent === 'what-average-opens' && fields.some((field) => has(field, 'academic-degrees')))
    return 'eligibility';
  const isEitherOr =
    fields.filter((field) => !has(field, 'school-subjects')).length > 1 &&
    (reading.cues[0] === 'compare' || reading.classes.includes('or'));
  return isEitherOr && /description|become|unsure/.test(intent) ? 'compare' : intent;
}

/** In "will AI replace it?" and "which jobs are safe from AI?", AI is not the career that is asked about. */
function withoutMachines(reading: Reading, before?: Understanding): Reading['mentions'] {
  const others = reading.mentions.filter(({ start }) => {
    const token = reading.tokens[start];
    return !classesOf(token?.heard ?? token?.word ?? '').includes('vanish');
  });
  const hasCareer =
    others.some(isField) || (before && fieldsIn(before).length > 0 && reading.tokens.length > NAME_WORDS);
  return hasCareer || (reading.classes.includes('job') && !reading.classes.includes('major'))
    ? others
    : reading.mentions;
}

/** One of each kin. */
function offered(ranked: Guess[]): Understanding['maybe'] {
  const intents = ranked.filter(({ chance }) => chance >= ENOUGH.toOffer).map(({ intent }) => intent);
  return intents
    .filter((intent, at) => !intents.slice(0, at).some((other) => areKin(intent, other)))
    .filter((intent) => intent !== 'more')
    .slice(0, MOST_OFFERED);
}

export class Interpreter {
  private readonly known: KnownWords;
  private readonly guesser: Guesser;

  constructor(training: Training) {
    this.known = new KnownWords(training);
    this.guesser = new Guesser(training);
  }

  read(question: string, lexicon: Lexicon): Reading {
    return read(question, lexicon, this.known);
  }

  /** `questions` are the conversation's, the one to answer last. */
  understand(questions: [...string[], string], lexicon: Lexicon): Understanding {
    return questions.reduce<Understanding | undefined>(
      (before, question) => this.after(before, this.read(question, lexicon)),
      undefined,
    ) as Understanding;
  }

  private after(before: Understanding | undefined, reading: Reading): Understanding {
    const { ranked, distress } = this.guesser.guess(
      featuresOf(reading),
      before && oddsAfter(before, reading),
    );
    const best = ranked[0]?.intent ?? 'more';
    const chance = chanceOf(best, ranked);
    const guess = chance >= ENOUGH.toAnswer ? best : undefined;
    const goesOn = isFragment(reading, before && best === 'more' ? best : guess, before !== undefined);
    let intent = settled(guess && guess !== 'more' ? guess : 'unsure', reading);
    if (goesOn) intent = before ? goingOn(before, reading) : intentOfNames(reading);
    if (before && staysWithTopic(before, reading, intent)) intent = before.intent;
    const attribute = before && ofSameField(before, reading, intent);
    intent = attribute ?? intent;

    const maybe = offered(ranked);
    const isLikely = maybe[0] !== undefined && chanceOf(maybe[0], ranked) >= ENOUGH.toSuppose;
    const { marks } = reading;
    const mentions = intent === 'future-of-job' ? withoutMachines(reading, before) : reading.mentions;
    const own = { intent, maybe, isLikely, chance, distress, reading, mentions, marks };
    if (!before) return own;
    // Thanks, or an aside, does not end the subject.
    const isAside = intent === 'greeting' || intent === 'stop-using-record';
    // A further like or dislike adds to those said before.
    const adds =
      goesOn ||
      attribute !== undefined ||
      (intent === 'likes-dislikes' && before.intent === intent && firmFieldsIn(reading).length === 0);
    const meant = (intent === 'unsure' && maybe[0]) || intent;
    return {
      ...own,
      follows: adds || reading.rest.length === 0 ? (before.follows ?? before.reading) : undefined,
      mentions: isAside
        ? before.mentions
        : [...inherited(before, { ...reading, mentions }, meant, adds), ...mentions],
      marks: {
        average: marks.average ?? before.marks.average,
        bySubject: new Map([...before.marks.bySubject, ...marks.bySubject]),
      },
    };
  }
}
