// What the portal does not hold, said plainly and with who does. A figure that staff have entered is given with its source.
import { isFirm } from '../../../../domain/assistant/mentions';
import { AUTOMATION } from '../../../../domain/assistant/topics';
import type { Entry } from '../../../../platform/catalogue/definition';
import { toDetail } from '../../../../platform/catalogue/present';
import { inLocale, type Pair } from '../../../../shared/locales';
import { wordsIn } from './careers';
import { fieldName, institutionOf, programmesFor } from './programmes';
import type { Reply, Scene } from './scene';
import { CAREER, exampleNote, jobsOf, mainTarget, nearNote, STUDY, type Target, targetsOf } from './targets';

const careersNamed = (scene: Scene): Target[] =>
  targetsOf(scene, CAREER).filter(
    ({ entry, mention, others }) =>
      mention && isFirm(mention) && !mention.isNarrowed && others.length < 2 && entry.kind !== 'degree-areas',
  );

const jobsNamed = (scene: Scene): Entry[] =>
  careersNamed(scene).flatMap(({ entry }) => jobsOf(scene, entry).slice(0, 1));

/** How a profession that is spoken of relates to what was asked about. */
function relationOf(scene: Scene, job: Entry): Reply['text'] {
  const target = careersNamed(scene).find(({ entry }) => jobsOf(scene, entry)[0] === job);
  return target ? [nearNote(scene, target), exampleNote(scene, target.entry, job)] : [];
}

const marketSource = (scene: Scene, job: Entry): string =>
  `(${String(scene.field(job, 'marketSource'))}, ${String(scene.field(job, 'marketDate'))})`;

export function pay(scene: Scene): Reply {
  const jobs = jobsNamed(scene);
  const held = jobs.flatMap((job) => {
    const range = ['payFrom', 'payTo']
      .map((name) => scene.field(job, name))
      .filter(Boolean)
      .join('–');
    return range
      ? scene.say(
          `الأجر الشهري لـ«${scene.title(job)}» بالريال العماني: ${range} ${marketSource(scene, job)}.`,
          `Monthly pay for ${scene.title(job)}, in Omani rials: ${range} ${marketSource(scene, job)}.`,
        )
      : [];
  });
  if (held.length > 0)
    return { text: [...jobs.flatMap((job) => relationOf(scene, job)), ...held], links: jobs };
  const names = scene.list(
    careersNamed(scene).map(({ entry, nearestTo }) => nearestTo ?? scene.title(entry)),
  );
  return {
    text: [
      scene.say(
        `ليست لدينا أرقام رواتب${names && ` لـ«${names}»`}، ولن أخمّنها. تجدها لدى وزارة العمل (mol.gov.om) والمركز الوطني للإحصاء والمعلومات (ncsi.gov.om) وفي إعلانات جهات العمل.`,
        `We hold no pay figures${names && ` for ${names}`}, and I will not guess. Try the Ministry of Labour (mol.gov.om), the National Centre for Statistics and Information (ncsi.gov.om) and employers’ adverts.`,
      ),
    ],
    links: [...jobs.slice(0, 3), jobs.length === 0 && scene.page('jobs'), scene.page('advisors')],
    isDeclined: true,
  };
}

function studied(scene: Scene): Entry | undefined {
  const target = mainTarget(scene, STUDY);
  return target?.nearestTo ? undefined : target?.entry;
}

export function fees(scene: Scene): Reply {
  const [institution, target] = [institutionOf(scene), studied(scene)];
  const who = institution ? scene.title(institution) : scene.say('المؤسسة نفسها', 'the institution itself');
  return {
    text: [
      scene.say(
        `ليست لدينا رسوم ${target ? `دراسة «${fieldName(scene, target)}»` : 'الدراسة'}. اسأل عنها مكتب القبول في ${who}، وانظر في البعثات التي قد تغطيها.`,
        `We do not hold fees${target ? ` for ${fieldName(scene, target)}` : ''}. Ask the admissions office of ${who}, and look at the scholarships that may cover them.`,
      ),
    ],
    links: [
      institution,
      target?.kind !== 'degree-areas' && target,
      scene.entry('blogs', 'scholarships'),
      !institution && scene.page('institutions'),
      scene.page('advisors'),
    ],
    isDeclined: true,
  };
}

export function cutOffs(scene: Scene): Reply {
  const target = studied(scene);
  const held = (target ? programmesFor(scene, target) : [])
    .filter((one) => scene.field(one, 'lastCutOff') && scene.field(one, 'cutOffSource'))
    .slice(0, 2);
  return {
    text: [
      ...held.map(
        (one) =>
          `${scene.say('أدنى معدل تنافسي قُبل العام الماضي في', 'Last year’s cut-off for')} ${scene.title(one)}: ${String(scene.field(one, 'lastCutOff'))} (${String(scene.field(one, 'cutOffSource'))}).`,
      ),
      held.length > 0
        ? scene.say(
            'ولا يُعرف حدّ هذا العام قبل الفرز، وليست لدينا أعداد المقاعد.',
            'Nobody knows this year’s before the allocation, and we do not hold seat numbers.',
          )
        : scene.say(
            'ليست لدينا أعداد المقاعد ولا أدنى المعدلات التي قُبلت فعلًا، ولا يُعرف حدّ هذا العام قبل الفرز. ما لدينا هو شروط التقدّم فقط.',
            'We do not hold seat numbers or cut-offs, and nobody knows this year’s before the allocation. We have only the conditions for applying.',
          ),
      scene.say(
        'مرجع هذه الأرقام مركز القبول الموحد (heac.gov.om).',
        'The Higher Education Admission Centre (heac.gov.om) is the source for these figures.',
      ),
    ],
    links: [
      ...held,
      target?.kind !== 'degree-areas' && target,
      scene.entry('blogs', 'how-allocation-works'),
      scene.page('plan'),
      scene.page('advisors'),
    ],
    isDeclined: held.length === 0,
  };
}

export const vacancies = (scene: Scene): Reply => ({
  text: [
    scene.say(
      'لا ننشر الوظائف الشاغرة. تعلنها وزارة العمل (mol.gov.om) وجهات العمل في مواقعها.',
      'We do not list vacancies. The Ministry of Labour (mol.gov.om) and employers’ own sites announce them.',
    ),
  ],
  links: [
    scene.entry('blogs', 'where-to-apply'),
    jobsNamed(scene)[0],
    scene.page('cv'),
    scene.page('advisors'),
  ],
  isDeclined: true,
});

const EXPOSURE: Record<string, Pair> = {
  'not-exposed': ['معدوم تقريبًا', 'next to none'],
  'minimal-exposure': ['ضئيل', 'minimal'],
  'gradient-1': ['منخفض', 'low'],
  'gradient-2': ['متوسط', 'moderate'],
  'gradient-3': ['كبير', 'significant'],
  'gradient-4': ['في أعلى درجاته', 'the highest'],
};

const DEMAND: Record<string, Pair> = {
  'low-demand': ['منخفض', 'low'],
  'steady-demand': ['مستقر', 'steady'],
  'high-demand': ['مرتفع', 'high'],
};

export function outlook(scene: Scene): Reply {
  const jobs = jobsNamed(scene);
  // In "will AI replace translators?" the first name is not the one asked about.
  const isOfMachines = scene.asked.reading.says(AUTOMATION);
  const job =
    jobs.find(({ slug }) => !/^(?:ai|mechatronics)-/.test(slug)) ??
    (/take|replac|ياخذ|تاخذ|محل/.test(wordsIn(scene)) ? undefined : jobs[0]);
  const [exposure, demand] = job
    ? [
        EXPOSURE[String(toDetail(scene.catalogue, job as Entry<'jobs'>, scene.locale).aiExposure)],
        DEMAND[String(scene.field(job, 'demand'))],
      ]
    : [];
  const text = [
    job && demand
      ? `${scene.say(`الطلب على «${scene.title(job)}» في عُمان`, `Demand for ${scene.title(job)} in Oman is`)} ${inLocale(demand, scene.locale)} ${marketSource(scene, job)}.`
      : scene.say(
          'ليست لدينا أرقام عن الطلب في سوق العمل العماني، ولا أتنبأ به؛ مرجعها وزارة العمل (mol.gov.om).',
          'We hold no figures on demand in Oman, and I make no forecasts. The Ministry of Labour (mol.gov.om) is the source.',
        ),
    job && exposure
      ? scene.say(
          `بحسب مؤشر منظمة العمل الدولية، تعرّض مهام «${scene.title(job)}» للذكاء الاصطناعي ${exposure[0]}، وليس ذلك تنبؤًا بزوال المهنة.`,
          `In the ILO’s index, the exposure of a ${scene.title(job)}’s tasks to AI is ${exposure[1]}, which is not a forecast of job loss.`,
        )
      : scene.say(
          'وفي صفحة مهارات المستقبل ما ينفعك في أي مهنة، وفي صفحة كل مهنة مدى تأثر مهامها بالذكاء الاصطناعي.',
          'The future skills page has what will serve in any work, and each profession’s page says how far AI touches its tasks.',
        ),
  ];
  return {
    text: [
      ...(isOfMachines && exposure ? text.toReversed() : text),
      ...(job && (exposure ?? demand) ? relationOf(scene, job) : []),
    ],
    links: [
      job,
      scene.page('futureSkills'),
      scene.entry('blogs', 'preparing-for-work-with-ai'),
      scene.page('advisors'),
    ],
  };
}
