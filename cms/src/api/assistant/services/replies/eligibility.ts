// Holds the marks of a question, or of the pupil's record, against the programmes' real conditions.
import { isPlace } from '../../../../domain/assistant/mentions';
import { ARTS_ONLY, COLLEGES, NEAR } from '../../../../domain/assistant/topics';
import { hasMarks as saysMarks } from '../../../../domain/assistant/understand';
import type { Entry } from '../../../../platform/catalogue/definition';
import { marksQuery } from '../../../../shared/addresses';
import type { Applicant } from '../../../../shared/applicant';
import type { Choice } from '../../../../shared/assistant';
import type { Marks } from '../../../../shared/marks';
import { hasMarks } from '../../../../shared/pupil-record';
import { conditionsOf, namedConditionsOf } from '../../../study';
import { assessorFor, type ProgrammeAssessor } from '../../../study-plan';
import {
  avoidedPlace,
  byExample,
  commonest,
  conditionsText,
  fieldName,
  guideNote,
  institutionOf,
  minimumOf,
  nameOf,
  noneFound,
  noProgrammes,
  placeOf,
  planFilters,
  programmesOf,
  ruleText,
  withWishes,
} from './programmes';
import { conditionsAsked, shareOf } from './conditions';
import type { Reply, Scene } from './scene';
import { studyTarget } from './specialisations';
import {
  mainTarget,
  nearNote,
  otherTargets,
  STUDY,
  type Target,
  unknownWords,
  withoutTarget,
} from './targets';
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

const TO_STUDY = /^(?:study|ادرس|ل?دراسه|ل?تخصص|ل?علم|ادخل)$/;
const SCIENCES = ['physics', 'chemistry', 'biology'];
const EXAMPLES = 4;
const WIDELY_TAUGHT = 10;
const POINTS_FOR_A_SUBJECT = 5;
const EXAMPLE_AVERAGES = [95, 85, 75, 65];

/** The record is the pupil's own, so a question with an average of its own, perhaps a friend's, is answered without it. */
function pupilOf(scene: Scene, target?: Target): Pupil {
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

const hasSaid = ({ known, untaken }: Pupil): boolean =>
  hasMarks(known) || untaken.length > 0 || Object.keys(known.subjects).length > 0;

function opening(scene: Scene, { known, untaken, isFromRecord }: Pupil): string {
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

/** All that must be said with a verdict, in one sentence. */
function caveat(scene: Scene, programmes: Entry[]): string {
  const note = guideNote(scene, programmes)?.replace(/^T/, 't');
  const start = scene.say('\nاستيفاء الشروط لا يعني القبول', '\nEligible is not admitted');
  return note ? `${start}${scene.say('، و', ', and ')}${note}` : `${start}.`;
}

const whichMathematics = (scene: Scene): string =>
  scene.say('أي رياضيات تدرس؟', 'Which mathematics do you take?');

function askForMarks(scene: Scene): Pick<Reply, 'text' | 'choices'> {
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

/** The conditions that rule a programme out. */
function shortfall(scene: Scene, assessor: ProgrammeAssessor, programme: Entry<'academic-degrees'>): string {
  const { average, rules, missingSubjects } = assessor.assess(programme);
  const conditions = namedConditionsOf(scene.catalogue, programme, scene.locale);
  const minimum = minimumOf(scene, programme);
  const unmet = [
    average === 'unmet' ? scene.say(`معدل لا يقل عن ${minimum}`, `an average of at least ${minimum}`) : [],
    conditions.rules.filter((_, at) => rules[at]?.outcome === 'unmet').map((rule) => ruleText(scene, rule)),
    conditions.requiredSubjects
      .filter(({ slug }) => missingSubjects.includes(slug))
      .map(({ title }) => scene.say(`دراسة ${title}`, `having taken ${title}`)),
  ].flat();
  return unmet.join(scene.say('؛ ', '; ')) || conditionsText(scene, programme);
}

function assess(scene: Scene, target?: Target) {
  const pupil = pupilOf(scene, target);
  const { seats, level, unmet, programmes: offered } = withWishes(scene, programmesOf(scene, target));
  const everywhere = offered as Entry<'academic-degrees'>[];
  // "I am from Saham" does not limit where a major may be studied.
  const { mentions, reading } = scene.asked;
  const isHome = mentions.some(
    (one) => isPlace(one) && /^(?:من|from|mn)$/.test(reading.tokens[one.start - 1]?.word ?? ''),
  );
  const named = isHome && (target || !says(scene, NEAR)) ? undefined : placeOf(scene);
  const place = [named?.wider, named].find((one) => one && everywhere.some(one.holds));
  const programmes = place ? everywhere.filter(place.holds) : everywhere;
  const assessor = assessorFor(scene.catalogue, pupil.applicant);
  const [possible, open]: [typeof programmes, typeof programmes] = [[], []];
  const isKnown = (slug: string): boolean => slug in pupil.known.subjects;
  for (const one of programmes) {
    const standing = assessor.standingOf(one);
    if (standing === 'open' || standing === 'check') possible.push(one);
    if (standing === 'open' && conditionsOf(scene.catalogue, one).requiredSubjects.every(isKnown))
      open.push(one);
  }
  const avoided = avoidedPlace(scene);
  const scope = scene.list(
    [target?.entry, institutionOf(scene)]
      .flatMap((entry) =>
        entry ? (entry === target?.entry && target.specialisation?.name) || fieldName(scene, entry) : [],
      )
      .concat(
        place?.name ?? [],
        seats?.name ?? [],
        level?.name ?? [],
        avoided ? scene.say(`خارج ${avoided.name}`, `outside ${avoided.name}`) : [],
      ),
  );
  const plan = scene.page('plan', {
    ...marksQuery(pupil.known),
    ...planFilters(scene, target?.entry, place),
    track: seats && seats.tracks.length <= 2 ? seats.tracks[0] : undefined,
  });
  const notes = [
    target && nearNote(scene, target),
    ...unmet,
    named && !place && noneFound(scene, named.name),
  ];
  return { pupil, programmes, assessor, possible, open, scope, plan, notes };
}

/** A line for each further field that the question names. */
function ofOtherFields(scene: Scene, target?: Target): string[] {
  return otherTargets(scene, target).flatMap((other) => {
    const { pupil, programmes, possible, scope } = assess(scene, other);
    const minimums = programmes.map((one) => minimumOf(scene, one)).filter(Boolean);
    if (minimums.length === 0) return [];
    const [least, most] = [Math.min(...minimums), Math.max(...minimums)];
    const range = least < most ? scene.say(`من ${least} إلى ${most}`, `${least} to ${most}`) : least;
    const start = scene.say(
      `\nأما «${scope}» فالحد الأدنى للمعدل فيه ${range}`,
      `\nFor ${scope}, the minimum average is ${range}`,
    );
    if (!hasSaid(pupil)) return `${start}.`;
    const share = shareOf(scene, possible.length, programmes.length);
    return possible.length > 0
      ? scene.say(`${start}، ويبقى التقدّم ممكنًا إلى ${share}.`, `${start}, and ${share} may be open to you.`)
      : scene.say(`${start}، ولا تتحقق شروط برامجه.`, `${start}, and no programme’s conditions are met.`);
  });
}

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

/** The commonest major of each area, or the one that asks most for the subjects named. Areas that ask more come first. */
function variedMajors(scene: Scene, programmes: Entry[], subjects: string[]): Entry[] {
  const sums = new Map<Entry, { count: number; weight: number; demand: number }>();
  for (const programme of programmes) {
    const [major] = scene.linked(programme, 'majors');
    if (!major || scene.linked(major, 'jobs').length === 0) continue;
    const { rules } = conditionsOf(scene.catalogue, programme);
    const named = subjects.filter((slug) => rules.some((rule) => rule.subjects.includes(slug))).length;
    const { count = 0, weight = 0, demand = 0 } = sums.get(major) ?? {};
    sums.set(major, {
      count: count + 1,
      weight: weight + 1 + named,
      demand: demand + minimumOf(scene, programme) + POINTS_FOR_A_SUBJECT * named,
    });
  }
  const ranked = [...sums].sort(([, a], [, b]) => b.weight - a.weight);
  const areaOf = (major: Entry): string | undefined => major.links.areas?.[0];
  const leading = ranked.filter(
    ([major], at) => ranked.findIndex(([one]) => areaOf(one) === areaOf(major)) === at,
  );
  const byDemand = (some: typeof ranked): Entry[] =>
    some.toSorted(([, a], [, b]) => b.demand / b.count - a.demand / a.count).map(([major]) => major);
  const hardest = byDemand(ranked.filter(([, { count }]) => count >= WIDELY_TAUGHT)).slice(0, 1);
  const varied = byDemand((leading.length < EXAMPLES ? ranked : leading).slice(0, EXAMPLES + 1));
  return [...new Set([...hardest, ...varied])].slice(0, EXAMPLES);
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
