// Things that people ask about a study, and that the catalogue has no field for.
import {
  CAMPUS_LIFE,
  DIFFICULTY,
  HOW_LONG,
  STUDY_LANGUAGE,
  STUDY_MODE,
} from '../../../../domain/assistant/topics';
import type { Concept } from '../../../../domain/distress/concept';
import { inLocale, type Pair } from '../../../../shared/locales';
import type { Reply, Scene } from './scene';

const OF_PROGRAMMES = /^(?:eligibility|entry-conditions|what-average-opens|where-to-study|major-leads-to)$/;
const OF_STUDIES = new RegExp(`${OF_PROGRAMMES.source}|^(?:job-description|compare|subjects-for-career)$`);

const UNHELD: { said: Concept; intents: RegExp; note: Pair }[] = [
  {
    said: STUDY_MODE,
    intents: OF_PROGRAMMES,
    note: [
      'ليس لدينا أيّ البرامج مسائي أو جزئي أو عن بعد، فاسأل المؤسسة.',
      'We do not hold which programmes are taught in the evening, part time or online, so ask the institution.',
    ],
  },
  {
    said: HOW_LONG,
    intents: /^(?:what-average-opens|where-to-study|major-leads-to|compare|subjects-for-career)$/,
    note: [
      'ليست لدينا مدد البرامج، فاسأل المؤسسة.',
      'We do not hold programmes’ lengths, so ask the institution.',
    ],
  },
  {
    said: STUDY_LANGUAGE,
    intents: OF_STUDIES,
    note: [
      'ليست لدينا لغة التدريس في كل برنامج، فاسأل المؤسسة.',
      'We do not hold each programme’s language of teaching, so ask the institution.',
    ],
  },
  {
    said: CAMPUS_LIFE,
    intents: OF_PROGRAMMES,
    note: [
      'ليست لدينا بيانات عن السكن والنقل والاختلاط والتصنيف، فاسأل المؤسسة.',
      'We hold nothing on housing, transport, mixed classes or rankings, so ask the institution.',
    ],
  },
  {
    said: DIFFICULTY,
    intents: /^(?:job-description|compare|where-to-study|major-leads-to)$/,
    note: [
      'لا نقيس الصعوبة، فهي تختلف من شخص إلى آخر.',
      'We do not rate difficulty, which differs from person to person.',
    ],
  },
];

/** Says first what was asked and is not held, so that the facts after it are not taken for its answer. */
export function admittingUnheld(scene: Scene, reply: Reply): Reply {
  const { maybe, isLikely, reading } = scene.asked;
  const intent = (scene.asked.intent === 'unsure' && isLikely && maybe[0]) || scene.asked.intent;
  const notes = UNHELD.filter(({ said, intents }) => intents.test(intent) && reading.says(said));
  return { ...reply, text: [...notes.map(({ note }) => inLocale(note, scene.locale)), ...reply.text] };
}
