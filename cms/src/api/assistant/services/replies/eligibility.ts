// Replies on entry conditions, on whether marks are enough, and on what they open.
import { COLLEGES } from '../../../../domain/assistant/topics';
import { hasMarks as saysMarks } from '../../../../domain/assistant/understand';
import type { Entry } from '../../../../platform/catalogue/definition';
import { marksQuery } from '../../../../shared/addresses';
import { hasMarks } from '../../../../shared/pupil-record';
import { conditionsOf } from '../../../study';
import { conditionsAsked, shareOf } from './conditions';
import {
  byExample,
  commonest,
  conditionsText,
  guideNote,
  institutionOf,
  minimumOf,
  nameOf,
  noProgrammes,
} from './programmes';
import { askForMarks, hasSaid, opening, whichMathematics } from './pupil';
import type { Reply, Scene } from './scene';
import { studyTarget } from './specialisations';
import { assess, caveat, ofOtherFields, shortfall } from './standings';
import { mainTarget, STUDY, unknownWords, withoutTarget } from './targets';
import { EXAMPLES, variedMajors } from './varied-majors';
import { says } from './wishes';

const TO_STUDY = /^(?:study|ادرس|ل?دراسه|ل?تخصص|ل?علم|ادخل)$/;

export async function entryConditions(scene: Scene, isAsking = false): Promise<Reply> {
  const target = studyTarget(scene);
  if (!target && !institutionOf(scene)) return withoutTarget(scene, 'majors');
  const { programmes, scope, plan, notes } = assess(scene, target);
  const asked = conditionsAsked(scene, programmes, target);
  const [example] = byExample(scene, asked.examples);
  if (!example) return noProgrammes(scene, target?.entry);
  const minimums = programmes.map((one) => minimumOf(scene, one)).filter(Boolean);
  const [least, most] = [Math.min(...minimums), Math.max(...minimums)];
  const question = isAsking ? askForMarks(scene) : undefined;
  return {
    text: [
      ...notes,
      ...asked.text,
      !asked.isNarrow &&
        least === most &&
        programmes.length > 1 &&
        scene.say(
          `الحد الأدنى للمعدل في «${scope}» هو ${least}؛`,
          `For ${scope}, the minimum average is ${least};`,
        ),
      !asked.isNarrow &&
        least < most &&
        scene.say(
          `الحد الأدنى للمعدل في «${scope}» من ${least} إلى ${most} بحسب البرنامج؛`,
          `For ${scope}, the minimum average runs from ${least} to ${most}, by programme;`,
        ),
      scene.say(
        `${programmes.length > 1 ? 'فمثلًا ' : ''}شروط ${nameOf(scene, example)}: ${conditionsText(scene, example)}.`,
        `${nameOf(scene, example)}${programmes.length > 1 ? ', for one,' : ''} asks for: ${conditionsText(scene, example)}.`,
      ),
      ...ofOtherFields(scene, target),
      caveat(scene, programmes),
      ...(question?.text ?? []),
    ],
    links: [example, target?.entry.kind !== 'degree-areas' && target?.entry, plan, institutionOf(scene)],
    choices: question?.choices,
  };
}

/** The word after "study", when it names nothing that the portal has. */
function unknownField({ asked: { reading } }: Scene): string | undefined {
  const isUnknown = (word: string): boolean =>
    /^[a-z]|^ال/.test(word) && reading.rest.some((one) => one.word === word && !one.isRuledOut);
  return reading.tokens.find(
    ({ word }, at) => isUnknown(word) && TO_STUDY.test(reading.tokens[at - 1]?.word ?? ''),
  )?.typed;
}

/** What the marks open is no yes to a field that was not found. */
function unfoundNote(scene: Scene): string | false {
  const { intent, follows } = scene.asked;
  const field = unknownField(scene);
  if (field)
    return scene.say(
      `لم أجد «${field}» في البوابة، وهذا ما تفتحه درجاتك عمومًا.`,
      `I did not find “${field}” in the portal. This is what your marks open in general.`,
    );
  return (
    intent === 'eligibility' &&
    (unknownWords(scene) !== '' || Boolean(follows?.rest.length)) &&
    scene.say(
      'إن كنت تسأل عن تخصص بعينه فلم أجده في سؤالك، وهذا ما تفتحه درجاتك عمومًا.',
      'If you meant a particular major, I did not find it in your question. This is what your marks open in general.',
    )
  );
}

export async function eligibility(scene: Scene): Promise<Reply> {
  const target = studyTarget(scene);
  if (!target && !institutionOf(scene))
    return scene.asked.reading.cues.includes('eligibility') && unknownWords(scene) && !saysMarks(scene.asked)
      ? withoutTarget(scene, 'majors')
      : whatMarksOpen(scene);
  const { pupil, programmes, assessor, possible, open, scope, plan, notes } = assess(scene, target);
  if (programmes.length === 0) return noProgrammes(scene, target?.entry);
  if (!hasSaid(pupil) && pupil.choices.length > 0) {
    const reply = await entryConditions(scene);
    return { ...reply, text: [...reply.text, whichMathematics(scene)], choices: pupil.choices };
  }
  if (!hasSaid(pupil)) return entryConditions(scene, true);

  const nearest = programmes.toSorted((a, b) => minimumOf(scene, a) - minimumOf(scene, b));
  const isComplete = (one: Entry): boolean => !conditionsOf(scene.catalogue, one).incomplete;
  const example = (byExample(scene, open)[0] ??
    byExample(scene, possible)[0] ??
    nearest.find(isComplete) ??
    nearest[0]) as Entry<'academic-degrees'>;
  const [start, name, all] = [opening(scene, pupil), nameOf(scene, example), programmes.length];
  const share = ({ length }: Entry[]): string => shareOf(scene, length, all);
  const isReached = (one: Entry): boolean => minimumOf(scene, one) > 0;
  const hasAverage = typeof pupil.known.average === 'number' && possible.some(isReached);
  let lead = scene.say('يتوقف ذلك على بقية درجاتك', 'It depends on your other marks');
  if (2 * possible.length < all)
    lead = scene.say('ممكن في قليل من البرامج فقط', 'Only a few programmes are possible');
  else if (hasAverage)
    lead = scene.say(
      'معدلك يكفي للتقدّم، والباقي يتوقف على موادك',
      'Your average is enough to apply, and the rest depends on your subjects',
    );
  let verdict: string;
  if (open.length > 0)
    verdict = scene.say(
      `نعم، يمكنك التقدّم. ${start}، تستوفي شروط الدرجات في ${share(open)} في «${scope}»، مثل ${name}.`,
      `Yes, you can apply. ${start}, you meet the marks needed for ${share(open)} in ${scope}, such as ${name}.`,
    );
  else if (possible.length > 0)
    verdict = scene.say(
      `${lead}. ${start}، يبقى التقدّم ممكنًا إلى ${share(possible)} في «${scope}» إن استوفيت بقية الشروط؛ فمثلًا شروط ${name}: ${conditionsText(scene, example)}.`,
      `${lead}. ${start}, ${share(possible)} in ${scope} may be open to you if you meet the other conditions; ${name}, for one, asks for: ${conditionsText(scene, example)}.`,
    );
  else
    verdict = scene.say(
      `للأسف لا يكفي ذلك. ${start}، لا تتحقق الشروط المنشورة لبرامج «${scope}» التي لدينا؛ وأقربها ${name}، ومن شروطه: ${shortfall(scene, assessor, example)}.`,
      `Unfortunately that is not enough. ${start}, the published conditions are not met for any programme that we list in ${scope}; the nearest, ${name}, asks for: ${shortfall(scene, assessor, example)}.`,
    );
  const isWide = !target || target.entry.kind === 'degree-areas';
  const majors = isWide ? variedMajors(scene, possible, Object.keys(pupil.known.subjects)) : [];
  const elsewhere = {
    ...scene.page('plan', marksQuery(pupil.known)),
    label: scene.say('ما الذي تفتحه درجاتك؟', 'What your marks do open'),
  };
  return {
    text: [
      ...notes,
      verdict,
      ...conditionsAsked(scene, programmes, target).further,
      majors.length > 1 &&
        scene.say(`من تخصصاتها: ${scene.titles(majors)}.`, `Their majors include ${scene.titles(majors)}.`),
      ...ofOtherFields(scene, target),
      possible.length > 0 ? caveat(scene, programmes) : guideNote(scene, programmes),
      pupil.choices.length > 0 && whichMathematics(scene),
    ],
    links: [
      plan,
      example,
      possible.length === 0 && elsewhere,
      ...majors,
      target?.entry.kind !== 'degree-areas' && target?.entry,
    ],
    choices: pupil.choices,
  };
}

export async function whatMarksOpen(scene: Scene): Promise<Reply> {
  const named = mainTarget(scene, STUDY);
  const isField =
    named?.mention &&
    !named.nearestTo &&
    (named.entry.kind === 'degree-areas' || scene.entriesOf(named.mention, 'school-subjects').length === 0);
  // With one major in mind, the question is whether that one is open.
  if ((isField && named.entry.kind === 'majors') || named?.mention?.isNarrowed) return eligibility(scene);
  const { pupil, programmes, possible, open, scope, plan, notes } = assess(
    scene,
    isField ? named : undefined,
  );
  if (programmes.length === 0) return noProgrammes(scene);
  if (!hasMarks(pupil.known)) return { ...askForMarks(scene), links: [plan] };

  const start = opening(scene, pupil);
  const within = scope && scene.say(` في «${scope}»`, ` in ${scope}`);
  if (possible.length === 0)
    return {
      text: [
        scene.say(
          `${start}، لم أجد برنامجًا منشورًا تتحقق شروطه${within}. وهناك طرق أخرى كالتدريب المهني، يساعدك المستشار في اختيارها.`,
          `${start}, I found no published programme${within} whose conditions are met. There are other routes, such as vocational training, and an advisor can help you choose.`,
        ),
        guideNote(scene, programmes),
      ],
      links: [
        plan,
        scene.entry('blogs', 'no-seat'),
        scene.entry('blogs', 'university-or-vocational-training'),
        scene.page('advisors'),
      ],
    };
  const isSettled = pupil.isFromRecord && open.length > 0;
  const counted = (isSettled ? open : possible).filter((one) => minimumOf(scene, one) > 0);
  const majors = variedMajors(scene, counted, Object.keys(pupil.known.subjects));
  const colleges =
    says(scene, COLLEGES) && !institutionOf(scene)
      ? commonest(scene, counted, 'institutions').slice(0, EXAMPLES)
      : [];
  const such = [
    colleges.length > 0 &&
      scene.say(`، لدى جهات منها: ${scene.titles(colleges)}`, `, at ${scene.titles(colleges)} and others`),
    majors.length > 0 &&
      scene.say(`، في تخصصات منها: ${scene.titles(majors)}`, `, in majors such as ${scene.titles(majors)}`),
  ]
    .filter(Boolean)
    .join('');
  return {
    text: [
      !named && unfoundNote(scene),
      ...notes,
      isSettled
        ? scene.say(
            `${start}، تستوفي شروط الدرجات في ${scene.programmes(open.length)}${within}${such}.`,
            `${start}, you meet the marks needed for ${scene.programmes(open.length)}${within}${such}.`,
          )
        : scene.say(
            `${start}، يبقى التقدّم ممكنًا إلى ${scene.programmes(possible.length)}${within}${such}؛ أكمل درجات موادك في الخطة لتعرف أيّها تستوفي.`,
            `${start}, ${scene.programmes(possible.length)}${within} may be open to you${such}; add your subject marks in the plan to see which.`,
          ),
      counted.length === 0 &&
        scene.say(
          'وهي برامج ليس لدينا حدّها الأدنى للمعدل، فتحقق منها، وانظر أيضًا في التدريب والعمل.',
          'We hold no minimum average for those, so check them, and look at training and work too.',
        ),
      caveat(scene, possible),
      pupil.choices.length > 0 && whichMathematics(scene),
    ],
    links: [
      plan,
      ...majors,
      scene.entry('blogs', 'university-or-vocational-training'),
      scene.page('advisors'),
    ],
    choices: pupil.choices,
  };
}
