// What is known of the pupil's marks, from the question or from the record.
import { ARTS_ONLY } from '../../../../domain/assistant/topics';
import { hasMarks as saysMarks } from '../../../../domain/assistant/understand';
import type { Entry } from '../../../../platform/catalogue/definition';
import type { Applicant } from '../../../../shared/applicant';
import type { Choice } from '../../../../shared/assistant';
import type { Marks } from '../../../../shared/marks';
import { hasMarks } from '../../../../shared/pupil-record';
import type { Reply, Scene } from './scene';
import { type Target } from './targets';
import { genderOf, says } from './wishes';

interface Pupil {
  /** What was said or stored, for the link. */
  known: Pick<Applicant, 'subjects' | 'average'>;
  /** With every subject that was not mentioned as one that the pupil may take. */
  applicant: Applicant;
  untaken: Entry[];
  isFromRecord: boolean;
  /** For a mark in "mathematics", which is two subjects. */
  choices: Choice[];
}

const SCIENCES = ['physics', 'chemistry', 'biology'];
const EXAMPLE_AVERAGES = [95, 85, 75, 65];

/** The record is the pupil's own, so a question with an average of its own, perhaps a friend's, is answered without it. */
export function pupilOf(scene: Scene, target?: Target): Pupil {
  const { marks, mentions } = scene.asked;
  const record = marks.average === undefined ? scene.setting.personal?.applicant : undefined;
  const stored = record && hasMarks(record) ? record : undefined;
  const subjects: Marks = { ...stored?.subjects };
  const untaken: Entry[] = [];
  let choices: Choice[] = [];
  for (const mention of new Set([...marks.bySubject.keys(), ...mentions])) {
    const own = { ...mention, things: mention.things.filter(({ fit }) => fit !== 'part') };
    const [subject, ...others] = mention === target?.mention ? [] : scene.entriesOf(own, 'school-subjects');
    const mark = marks.bySubject.get(mention);
    if (!subject) continue;
    const isMathematics = scene.field(subject, 'group') === 'mathematics';
    if (isMathematics && others.length > 0 && !mention.isRuledOut)
      choices =
        mark === undefined
          ? []
          : [subject, ...others].map((one) => scene.choice(`${scene.title(one)} ${mark}`));
    else if (mention.isRuledOut && mark === undefined) untaken.push(subject);
    else if (mark !== undefined || isMathematics) {
      subjects[subject.slug] = mark ?? subjects[subject.slug] ?? null;
      if (isMathematics) choices = [];
    }
  }
  const all = scene.catalogue['school-subjects'].entries;
  if (says(scene, ARTS_ONLY))
    untaken.push(
      ...all.filter(
        (one) => SCIENCES.includes(one.slug) && !(one.slug in subjects) && !untaken.includes(one),
      ),
    );
  const isMathematics = (entry: Entry): boolean => scene.field(entry, 'group') === 'mathematics';
  const takesOne = all.some((entry) => isMathematics(entry) && entry.slug in subjects);
  const possible = all.filter((entry) => !untaken.includes(entry) && !(takesOne && isMathematics(entry)));
  const isWhole = Object.keys(stored?.subjects ?? {}).length > 0;
  const known = { subjects, average: marks.average ?? stored?.average };
  const blanks = isWhole ? {} : Object.fromEntries(possible.map(({ slug }) => [slug, null]));
  return {
    known,
    applicant: {
      ...stored,
      ...known,
      gender: stored?.gender ?? genderOf(scene),
      subjects: { ...blanks, ...subjects },
    },
    untaken,
    choices,
    isFromRecord: Boolean(stored),
  };
}

export const hasSaid = ({ known, untaken }: Pupil): boolean =>
  hasMarks(known) || untaken.length > 0 || Object.keys(known.subjects).length > 0;

export function opening(scene: Scene, { known, untaken, isFromRecord }: Pupil): string {
  if (isFromRecord) return scene.say('بحسب درجاتك المحفوظة', 'With your saved marks');
  const parts = [
    typeof known.average === 'number'
      ? scene.say(`المعدل ${known.average}`, `an average of ${known.average}`)
      : [],
    Object.entries(known.subjects).map(([slug, mark]) => {
      const subject = scene.entry('school-subjects', slug);
      return `${subject ? scene.title(subject) : slug} ${mark ?? ''}`.trim();
    }),
    untaken.map((subject) => scene.say(`دون ${scene.title(subject)}`, `no ${scene.title(subject)}`)),
  ].flat();
  return scene.say(`بحسب ما ذكرت (${scene.list(parts)})`, `With ${scene.list(parts)}`);
}

export const whichMathematics = (scene: Scene): string =>
  scene.say('أي رياضيات تدرس؟', 'Which mathematics do you take?');

export function askForMarks(scene: Scene): Pick<Reply, 'text' | 'choices'> {
  if (scene.setting.unasked?.marks && !saysMarks(scene.asked))
    return {
      text: [
        scene.say(
          'في حسابك درجات محفوظة. هل توافق على أن أستخدم درجاتك ونتائجك في أجوبتي؟ يمكنك سحب موافقتك متى شئت.',
          'Your account has saved marks. May I use your marks and results in my answers? You can withdraw this at any time.',
        ),
      ],
      choices: scene.agreementChoices(),
    };
  return {
    text: [
      scene.say('\nكم معدلك؟ اكتبه أو اختر مثالًا.', '\nWhat is your average? Type it, or pick an example.'),
    ],
    choices: EXAMPLE_AVERAGES.map((average) =>
      scene.choice(`${average}%`, scene.say(`معدلي ${average}`, `My average is ${average}`)),
    ).concat(scene.secondThought('marks')),
  };
}
