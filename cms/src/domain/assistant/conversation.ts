// What a question takes from the one before it.
import { Concept } from '../distress/concept';
import { classesOf } from './classes';
import { has, isField, isFirm, isInstitution, type Mention } from './mentions';
import { fieldsIn, type Reading } from './reading';
import type { Token } from './tokens';

/** The question before, as it was understood. */
export interface Before extends Pick<Reading, 'mentions' | 'marks'> {
  intent: string;
}

export const FOLLOW_UP_WORDS = 7;

/** How much likelier a conversation makes each reading. */
const ODDS = { more: 3, same: 2, sameTopic: 8, aboutIt: 3, cued: 2, offTopic: 0.3 };

export const ADMISSION: string[] = ['eligibility', 'what-average-opens', 'entry-conditions'];
/** These mean nothing without a subject, so they take the last one. */
const ABOUT_SOMETHING: string[] = [
  'eligibility',
  'entry-conditions',
  'where-to-study',
  'subjects-for-career',
  'major-leads-to',
  'how-to-become',
  'job-description',
  'compare',
];
const MAYBE_ABOUT_SOMETHING = /^not-held|^future|^courses|^scholarships|^subject-leads/;
/** Each of these is a subject in itself, which "it" then means: "can I download it?" */
const TOPICS =
  /^(?:cv|portal|booking|admission|interview|scholarships|start-business|lost-job|no-seat|family|disability|study-skills)/;

const PRONOUN = new Concept(
  'it, its, that, they, them, their, this',
  'أيهما?, أ*ها, ألغيه, قارن(ه|ها), بعد(ه|ها), بين(ه|ها), له, لها, فيه, فيها, عنه, عنها, مثله, مثلها, كذا, هذا, هذي, (عمل|شغل|راتب|مهام|دوام|شروط|رسوم|مستقبل|يعطون|تخصص|دراست|مهارات)(ه|ها|هم)',
);

const STUDYING = new Concept('study', 'أدرس, أدخل, تخصص, شروط, خريج*, دراسة');

const startsWithAnd = ({ tokens: [first] }: Reading): boolean =>
  /^(?:و(?!ش$|ين$|يش$|ظ|لدي$|دي$)|w$|and$|طيب$|انزين$)/.test(first?.word ?? '');

const pointsBack = (reading: Reading): boolean => reading.says(PRONOUN) || startsWithAnd(reading);

/** The classifier sees one question at a time, so the conversation weighs its guesses. */
export function oddsAfter(before: Before, reading: Reading): Record<string, number> {
  const odds: Record<string, number> = { more: ODDS.more, 'off-topic': ODDS.offTopic };
  const favour = (intents: string[], by: number): void => {
    for (const intent of intents) odds[intent] = (odds[intent] ?? 1) * by;
  };
  const hasNoField = fieldsIn(reading).length === 0;
  const staysOnTopic =
    TOPICS.test(before.intent) &&
    hasNoField &&
    (pointsBack(reading) || reading.tokens.length <= FOLLOW_UP_WORDS);
  favour([before.intent], staysOnTopic ? ODDS.sameTopic : ODDS.same);
  favour(reading.cues, ODDS.cued);
  if (fieldsIn(before).length > 0 && hasNoField && !TOPICS.test(before.intent))
    favour(
      [...ABOUT_SOMETHING, 'not-held-pay', 'not-held-fees', 'not-held-cutoffs', 'future-of-job'],
      ODDS.aboutIt,
    );
  return odds;
}

/** An unknown word may be a profession that the portal lacks, which must not be taken for the last one. */
function mayNameAnother(reading: Reading, intent: string): boolean {
  const isAboutJob = /become|description/.test(intent);
  if (reading.says(PRONOUN) && (reading.tokens.length <= 4 || !isAboutJob)) return false;
  const isNoun = ({ word, heard = word }: Token): boolean =>
    classesOf(heard).length === 0 &&
    (isAboutJob || !/^[ء-ي]/.test(heard) || /^[وب]?(?:ال|لل)/.test(heard) || reading.says(STUDYING));
  return reading.rest.some(isNoun);
}

/** The names that this question leaves unsaid. A fragment, such as "and in Sohar?", leaves all but its own. */
export function inherited(before: Before, reading: Reading, intent: string, isFragment: boolean): Mention[] {
  const fields = fieldsIn(reading).filter((field) => isFirm(field) || isFragment || !reading.says(PRONOUN));
  const isShort = reading.tokens.length <= FOLLOW_UP_WORDS && !mayNameAnother(reading, intent);
  const isOwnSubject = reading.mentions.some(isInstitution) && intent === 'where-to-study';
  // "Does it need physics?" names a subject, and still means the same career.
  const onlySubjects =
    /^(?:subjects-for|entry|eligibility|job-desc)/.test(intent) &&
    (!isFragment || intent === 'subjects-for-career') &&
    (intent === 'subjects-for-career' || pointsBack(reading)) &&
    fields.every((one) => has(one, 'school-subjects'));
  const goesOn =
    isFragment ||
    (intent === 'compare' && fields.length === 0 && before.intent === intent) ||
    (ABOUT_SOMETHING.includes(intent) && !isOwnSubject && !mayNameAnother(reading, intent)) ||
    (MAYBE_ABOUT_SOMETHING.test(intent) && (isShort || pointsBack(reading)));
  const keepsField = goesOn && (fields.length < (intent === 'compare' ? 2 : 1) || onlySubjects);
  const keepsPlace = (isFragment || (keepsField && isShort)) && reading.mentions.every(isField);
  return before.mentions.filter((mention) => {
    if (before.marks.bySubject.has(mention)) return false;
    if (mention.isRuledOut) return isFragment;
    return isField(mention) ? keepsField : keepsPlace;
  });
}
