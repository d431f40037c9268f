// What a question takes from the one before it.
import { Concept } from '../distress/concept';
import { classesOf } from './classes';
import type { Intent } from './intents';
import { has, isField, isFirm, isInstitution, type Mention } from './mentions';
import { fieldsIn, hasMarks, type Reading } from './reading';
import type { Token } from './tokens';
import {
  BACHELOR,
  DIFFICULTY,
  DIPLOMA,
  DRAWBACKS,
  GENDER,
  HOW_LONG,
  SIMILAR,
  STUDY_LANGUAGE,
  STUDY_MODE,
} from './topics';

export type Asked = Exclude<Intent, 'more'> | 'unsure';

/** The question before, as it was understood. */
export interface Before extends Pick<Reading, 'mentions' | 'marks'> {
  intent: Asked;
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
  'أيهما?, عشان(ه|ها), أ*ها, ألغيه, قارن(ه|ها), بعد(ه|ها), بين(ه|ها), له, لها, فيه, فيها, عنه, عنها, مثله, مثلها, كذا, هذا, هذي, (عمل|شغل|راتب|مهام|دوام|شروط|رسوم|مستقبل|يعطون|تخصص|دراست|مهارات)(ه|ها|هم)',
);

const OWN_SUBJECT = new Concept(
  'my, i (take|took|have), basic, advanced',
  'رياضياتي, عندي, درجتي, ماخذ(ة)?, آخذ, أخذت, درست, أساسية, متقدمة, بحتة',
);

const STUDYING = new Concept('study', 'أدرس, أدخل, تخصص, شروط, خريج*, دراسة');

const isLanguage = ({ things }: Mention): boolean =>
  things.some(({ id }) => id === 'arabic' || id === 'english');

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

/** "How long does it take?" and "in Arabic too?" name no study, so after a topic such as the CV they stay with it. */
export const staysWithTopic = (before: Before, reading: Reading, intent: string): boolean =>
  (TOPICS.test(before.intent) || before.intent === 'undecided') &&
  fieldsIn(before).every(isLanguage) &&
  ABOUT_SOMETHING.includes(intent) &&
  reading.tokens.length <= 4 &&
  reading.rest.length === 0 &&
  !hasMarks(reading) &&
  !reading.says(STUDYING) &&
  reading.mentions.every(isLanguage);

const ATTRIBUTES = [
  GENDER.female,
  GENDER.male,
  DIFFICULTY,
  HOW_LONG,
  STUDY_LANGUAGE,
  STUDY_MODE,
  DIPLOMA,
  BACHELOR,
];

/** What a short question asks when it names only an attribute, such as "is it for girls?", of the field before. */
export function ofSameField(before: Before, reading: Reading, intent: string): Asked | undefined {
  const isOwn = reading.mentions.length > 0 || reading.tokens.length > FOLLOW_UP_WORDS || hasMarks(reading);
  const isKept = ABOUT_SOMETHING.includes(intent) || /^(?:not-held|courses|cv|scholarships)/.test(intent);
  if (isOwn || !ABOUT_SOMETHING.includes(before.intent) || fieldsIn(before).length === 0) return undefined;
  if (reading.says(SIMILAR) && !ADMISSION.includes(before.intent)) return 'job-description';
  if (isKept) return undefined;
  if (reading.says(DRAWBACKS) && before.intent !== 'compare') return 'job-description';
  return ATTRIBUTES.some(reading.says) ? before.intent : undefined;
}

/** An unknown word may be a profession that the portal lacks, which must not be taken for the last one. */
function mayNameAnother(reading: Reading, intent: string): boolean {
  const isAboutJob = /become|description/.test(intent);
  const endsInIt = /^(?:it|them|that|one)$/.test(reading.tokens.at(-1)?.word ?? '');
  if (reading.says(PRONOUN) && (reading.tokens.length <= 4 || !isAboutJob || endsInIt)) return false;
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
  // "And if my maths is basic?" tells of the asker.
  const tellsOfOwn =
    intent === 'eligibility' &&
    reading.says(OWN_SUBJECT) &&
    fields.every((one) => has(one, 'school-subjects'));
  const goesOn =
    isFragment ||
    (intent === 'compare' && fields.length === 0 && before.intent === intent) ||
    (ABOUT_SOMETHING.includes(intent) && !isOwnSubject && !mayNameAnother(reading, intent)) ||
    (MAYBE_ABOUT_SOMETHING.test(intent) && (isShort || pointsBack(reading)));
  const keepsField = goesOn && (fields.length < (intent === 'compare' ? 2 : 1) || onlySubjects || tellsOfOwn);
  const keepsPlace = (isFragment || (keepsField && isShort)) && reading.mentions.every(isField);
  return before.mentions.filter((mention) => {
    if (before.marks.bySubject.has(mention)) return false;
    if (mention.isRuledOut) return isFragment;
    return isField(mention) ? keepsField : keepsPlace;
  });
}
