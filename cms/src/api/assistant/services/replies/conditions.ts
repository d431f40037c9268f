// One condition that a question asks about, across all the programmes that it means.
import { has } from '../../../../domain/assistant/mentions';
import { AGE, FURTHER, HOW_LONG, STUDY_LANGUAGE } from '../../../../domain/assistant/topics';
import type { Entry } from '../../../../platform/catalogue/definition';
import { inLocale, type Pair } from '../../../../shared/locales';
import { type FurtherStep, markAt } from '../../../../shared/studies';
import { conditionsOf } from '../../../study';
import type { Scene } from './scene';
import type { Target } from './targets';
import { genderOf } from './wishes';

const STEPS: Record<keyof typeof FURTHER, { steps: FurtherStep[]; name: Pair }> = {
  interview: { steps: ['interview'], name: ['المقابلة الشخصية', 'An interview'] },
  exam: {
    steps: ['entrance-exam', 'aptitude-test'],
    name: ['اختبار القبول أو القدرات', 'An entrance or aptitude test'],
  },
  english: { steps: ['english-test'], name: ['اختبار الإنجليزية', 'An English test'] },
  medical: {
    steps: ['medical', 'fitness'],
    name: ['الفحص الطبي أو اختبار اللياقة', 'A medical or fitness test'],
  },
};

export function shareOf(scene: Scene, some: number, all: number): string {
  return some === all
    ? scene.programmes(all)
    : scene.say(`${scene.programmes(some)} من أصل ${all}`, `${some} of ${scene.programmes(all)}`);
}

/** The programmes that name a subject, and those of them in which nothing can replace it. */
export function asking(
  scene: Scene,
  programmes: Entry[],
  { slug }: Entry,
): { naming: Entry[]; needing: Entry[] } {
  const needs = (programme: Entry, isNeeded: boolean): boolean => {
    const { rules, requiredSubjects } = conditionsOf(scene.catalogue, programme);
    return (
      requiredSubjects.includes(slug) ||
      rules.some(({ count, subjects }) => subjects.includes(slug) && (!isNeeded || count >= subjects.length))
    );
  };
  const naming = programmes.filter((one) => needs(one, false));
  return { naming, needing: naming.filter((one) => needs(one, true)) };
}

/** The school subjects that are named beside the field that is asked about. */
export const subjectsBeside = (scene: Scene, target?: Target): Entry[] =>
  scene.asked.reading.mentions
    .filter((mention) => mention !== target?.mention && has(mention, 'school-subjects'))
    .filter(() => !scene.asked.reading.says(STUDY_LANGUAGE))
    .flatMap((mention) =>
      scene
        .entriesOf(
          { ...mention, things: mention.things.filter(({ fit }) => fit !== 'part') },
          'school-subjects',
        )
        .slice(0, 1),
    );

export function subjectVerdict(scene: Scene, programmes: Entry[], subject: Entry): string {
  const { naming, needing } = asking(scene, programmes, subject);
  const [name, all] = [scene.title(subject), programmes.length];
  if (needing.length === all)
    return scene.say(
      `«${name}» لازمة في كل ما لدينا من برامجه.`,
      `${name} is needed for every programme that we list.`,
    );
  if (needing.length > 0)
    return scene.say(
      `يتوقف ذلك على البرنامج: «${name}» لازمة في ${shareOf(scene, needing.length, all)}.`,
      `It depends on the programme: ${name} is needed for ${shareOf(scene, needing.length, all)}.`,
    );
  return naming.length > 0
    ? scene.say(
        `«${name}» ليست لازمة بعينها، وهي من البدائل المقبولة في ${shareOf(scene, naming.length, all)}.`,
        `${name} itself is not required. It is one of the accepted subjects in ${shareOf(scene, naming.length, all)}.`,
      )
    : scene.say(
        `«${name}» ليست مشترطة في ما لدينا من برامجه.`,
        `${name} is not required by any programme that we list.`,
      );
}

function subjectMark(scene: Scene, programmes: Entry[], subject: Entry): string {
  const marks = programmes.flatMap((one) =>
    conditionsOf(scene.catalogue, one).rules.flatMap((rule) => {
      const at = rule.subjects.indexOf(subject.slug);
      return at < 0 ? [] : markAt(rule, at);
    }),
  );
  if (marks.length === 0) return subjectVerdict(scene, programmes, subject);
  const [least, most, name] = [Math.min(...marks), Math.max(...marks), scene.title(subject)];
  return scene.say(
    `الدرجة المطلوبة في «${name}»، حيث تُشترط: ${least < most ? `من ${least} إلى ${most}` : least}.`,
    `Where ${name} is asked for, the mark needed is ${least < most ? `${least} to ${most}` : least}.`,
  );
}

/** Sentences that answer what was asked besides the average, and the programmes that bear them out. */
export function conditionsAsked(
  scene: Scene,
  programmes: Entry[],
  target?: Target,
): { text: string[]; further: string[]; examples: Entry[]; isNarrow: boolean } {
  const { says } = scene.asked.reading;
  const all = programmes.length;
  const steps = (Object.keys(STEPS) as (keyof typeof STEPS)[])
    .filter((step) => says(FURTHER[step]))
    .map((step) => ({
      name: inLocale(STEPS[step].name, scene.locale),
      holding: programmes.filter((one) =>
        conditionsOf(scene.catalogue, one).furtherSteps.some((own) => STEPS[step].steps.includes(own)),
      ),
    }));
  const gender = genderOf(scene);
  const closed = programmes.filter(
    (one) => ![gender, undefined].includes(conditionsOf(scene.catalogue, one).gender ?? undefined),
  );
  const only: Pair = gender === 'male' ? ['للإناث فقط', 'Only women'] : ['للذكور فقط', 'Only men'];
  const further = [
    ...steps.map(({ name, holding: { length } }) =>
      length > 0
        ? scene.say(
            `${name} من الشروط في ${shareOf(scene, length, all)}.`,
            `${name} is a condition of ${shareOf(scene, length, all)}.`,
          )
        : scene.say(
            `لم أجد ${name} في الشروط التي لدينا.`,
            `${name} is not among the conditions that we hold.`,
          ),
    ),
    steps.length > 0 &&
      scene.say(
        'ليست لدينا التفاصيل، وقد تطلب المؤسسة أكثر، فاسألها.',
        'We do not hold the details, and the institution may ask for more, so check with it.',
      ),
    says(AGE) &&
      scene.say(
        'السن في القبول الموحد من 16 إلى 25 سنة بحسب دليل 2026/27، وقد يضيّقه البرنامج.',
        'The 2026/27 guide admits ages 16 to 25, and a programme may narrow that.',
      ),
    says(HOW_LONG) &&
      scene.say(
        'ليست لدينا مدد البرامج، فاسأل المؤسسة.',
        'We do not hold programmes’ lengths, so ask the institution.',
      ),
  ].filter((line) => typeof line === 'string');
  const text = [
    ...(steps.length > 0
      ? []
      : subjectsBeside(scene, target).map((one) => subjectMark(scene, programmes, one))),
    ...further,
    gender &&
      (closed.length > 0
        ? scene.say(
            `التقدّم ${only[0]} في ${shareOf(scene, closed.length, all)}.`,
            `${only[1]} may apply to ${shareOf(scene, closed.length, all)}.`,
          )
        : scene.say(
            'لم أجد في شروطه ما يقصره على جنس.',
            'I found nothing in its conditions that keeps it to one gender.',
          )),
  ].filter((line) => typeof line === 'string');
  const open = programmes.filter((one) => !gender || !closed.includes(one));
  return {
    text,
    further,
    // A word on gender alone still leaves the average to be given.
    isNarrow: text.length > Number(Boolean(gender)),
    examples: [steps[0]?.holding ?? [], open, programmes].find(({ length }) => length > 0) ?? [],
  };
}
