// Where a thing is taught, who pays for it, and what a major leads to.
import { ABROAD, AT_HOME, WORKPLACE } from '../../../../domain/assistant/topics';
import type { Entry } from '../../../../platform/catalogue/definition';
import {
  byExample,
  commonest,
  fieldName,
  guideNote,
  institutionOf,
  minimumOf,
  noProgrammes,
  type Place,
  placeOf,
  programmesFor,
  programmesOf,
  withWishes,
} from './programmes';
import { inLocale, type Pair } from '../../../../shared/locales';
import { conditionsOf } from '../../../study';
import type { Reply, Scene } from './scene';
import {
  jobsOf,
  MAJOR,
  mainTarget,
  majorsOf,
  nearNote,
  otherTargets,
  searchedTarget,
  STUDY,
  targetsOf,
  unwantedJobs,
  withoutTarget,
} from './targets';

import { studyTarget } from './specialisations';
import { genderOf } from './wishes';

const NAMED = 4;
const LISTED = 6;

function listFilters(
  scene: Scene,
  target?: Entry,
  place?: Place,
): Record<string, string[] | string | undefined> {
  const isArea = target?.kind === 'degree-areas';
  return {
    area: isArea ? target.slug : undefined,
    major: target && !isArea ? majorsOf(scene, target).map(({ slug }) => slug) : undefined,
    institution: institutionOf(scene)?.slug,
    location: place?.governorates,
  };
}

/** A code that several institutions share counts for those of them that are in the place. */
function institutionsIn(scene: Scene, programmes: Entry[], place?: Place): Entry[] {
  const isThere = (institution: Entry): boolean =>
    [...scene.linked(institution, 'location'), ...scene.linked(institution, 'locations')].some(({ slug }) =>
      place?.governorates.includes(slug),
    );
  const all = commonest(scene, programmes, 'institutions');
  if (place?.governorates.length) return all.filter(isThere);
  const isAbroad = (institution: Entry): number => Number(Boolean(scene.field(institution, 'country')));
  return all.sort((a, b) => isAbroad(a) - isAbroad(b));
}

export async function whereToStudy(scene: Scene): Promise<Reply> {
  const [institution, named] = [institutionOf(scene), placeOf(scene)];
  const target =
    studyTarget(scene) ?? (institution || named ? undefined : await searchedTarget(scene, 'jobs'));
  if (!target && !institution && !named) return withoutTarget(scene, 'majors');
  const gender = genderOf(scene);
  const {
    seats,
    level,
    unmet,
    programmes: everywhere,
  } = withWishes(
    scene,
    programmesOf(scene, target).filter(
      (one) => (conditionsOf(scene.catalogue, one).gender ?? gender) === gender || !gender,
    ),
  );
  if (everywhere.length === 0) return noProgrammes(scene, target?.entry);
  const place = [named, named?.wider].find((one) => one && everywhere.some(one.holds));
  // Muscat is a wilayat too, but whoever names it means the capital.
  const isMissing = place !== named && !(named && place?.name.includes(named.name));
  const around = named?.wider ?? named;
  const missing = (place ? named : around)?.name;
  const programmes = place ? everywhere.filter(place.holds) : everywhere;
  const institutions = institution
    ? [institution]
    : institutionsIn(scene, programmes, place).slice(0, LISTED);
  const majors = commonest(scene, programmes, 'majors')
    .filter((major) => jobsOf(scene, major).length > 0)
    .slice(0, LISTED);

  const scope = scene.list([
    ...(target ? [target.specialisation?.name ?? fieldName(scene, target.entry)] : []),
    ...(level ? [level.name] : []),
    ...(seats ? [seats.name] : []),
  ]);
  const subject = scope && scene.say(` في «${scope}»`, ` in ${scope}`);
  const there = place ? scene.say(` في ${place.name}`, ` in ${place.name}`) : '';
  const at = institution
    ? scene.say(` لدى ${scene.title(institution)}`, ` at ${scene.title(institution)}`)
    : '';
  const examples = institution
    ? !target &&
      majors.length > 0 &&
      scene.say(`من تخصصاتها: ${scene.titles(majors)}.`, `Its majors include ${scene.titles(majors)}.`)
    : institutions.length > 0 &&
      scene.say(
        `من الجهات التي تقدّم ذلك: ${scene.titles(institutions)}.`,
        `The providers include ${scene.titles(institutions)}.`,
      );
  const abroad = target && !institution && !place ? countriesOf(scene, programmes) : '';
  const list = scene.page('programmes', {
    ...listFilters(scene, target?.entry, place),
    track: seats?.tracks,
    qualification: level?.slug,
  });
  return {
    text: [
      target?.entry.kind === 'jobs' &&
      !target.mention?.isNarrowed &&
      fieldName(scene, target.entry) !== scene.title(target.entry)
        ? scene.say(
            `الطريق إلى مهنة «${scene.title(target.entry)}» يبدأ بدراسة «${fieldName(scene, target.entry)}».`,
            `The way to work as ${scene.title(target.entry)} starts with ${fieldName(scene, target.entry)}.`,
          )
        : target && nearNote(scene, target),
      ...unmet,
      named &&
        isMissing &&
        scene.say(
          `لم أجد برنامجًا${subject}${at} يُذكر أنه في ${missing}.`,
          `I found no programme${subject}${at} that is listed in ${missing}.`,
        ),
      scene.say(
        `لدينا بيانات ${scene.programmes(programmes.length)}${subject}${at}${there}.`,
        `We list ${scene.programmes(programmes.length)}${subject}${at}${there}.`,
      ),
      examples,
      ...otherTargets(scene, target).map(({ entry }) => {
        const where = at + (around ? scene.say(` في ${around.name}`, ` in ${around.name}`) : '');
        const [name, { length }] = [
          scene.title(entry),
          programmesFor(scene, entry).filter((one) => around?.holds(one) ?? true),
        ];
        return length > 0
          ? scene.say(
              `وفي «${name}» بيانات ${scene.programmes(length)}${where}.`,
              `In ${name} we list ${scene.programmes(length)}${where}.`,
            )
          : scene.say(`ولم أجد برنامجًا في «${name}»${where}.`, `I found none in ${name}${where}.`);
      }),
      abroad && scene.say(`وفي الخارج: ${abroad}.`, `Abroad: ${abroad}.`),
      guideNote(scene, programmes),
    ],
    links: [
      ...(target?.specialisation ? byExample(scene, programmes).slice(0, 2) : []),
      !place && !institution && target?.entry.kind === 'majors' && target.entry,
      list,
      ...institutions.slice(0, 2),
      ...(target ? byExample(scene, programmes) : majors),
    ],
  };
}

const FUNDING: Record<'abroad' | 'atHome' | 'both', Pair> = {
  abroad: [
    'البعثة الخارجية مقعد مموَّل لدراسة البكالوريوس خارج عُمان.',
    'A scholarship abroad is a funded seat for a bachelor’s degree outside Oman.',
  ],
  atHome: [
    'البعثة الداخلية مقعد تموّله الحكومة في مؤسسة خاصة في عُمان.',
    'An internal scholarship is a government-funded seat at a private institution in Oman.',
  ],
  both: [
    'البعثة الداخلية مقعد تموّله الحكومة في مؤسسة خاصة في عُمان، والخارجية للدراسة في بلد آخر.',
    'An internal scholarship is a government-funded seat at a private institution in Oman, and an external one is for study abroad.',
  ],
};

/** "Australia and New Zealand" is left out beside Australia. */
function countriesOf(scene: Scene, programmes: Entry[]): string {
  const all = programmes.map((one) => String(scene.field(one, 'country') ?? '')).filter(Boolean);
  return scene.list(all.filter((name) => !all.some((other) => other !== name && name.includes(other))));
}

export function scholarships(scene: Scene): Reply {
  const { says } = scene.asked.reading;
  const target = mainTarget(scene, STUDY);
  const field = target?.nearestTo ? undefined : target?.entry;
  const country = placeOf(scene)?.governorates.length === 0 ? placeOf(scene) : undefined;
  const [abroad, atHome] = [says(ABROAD) || country, says(AT_HOME)];
  const tracks = [
    ...(abroad || !atHome ? ['abroad', 'grant'] : []),
    ...(atHome || !abroad ? ['internal-scholarship'] : []),
  ];
  const funded = programmesFor(scene, field).filter(
    (one) => tracks.includes(String(scene.field(one, 'track'))) && (country?.holds(one) ?? true),
  );
  const minimums = funded.map((one) => minimumOf(scene, one)).filter(Boolean);
  const countries = country ? '' : countriesOf(scene, funded);
  const scope = [field && fieldName(scene, field), country?.name]
    .filter(Boolean)
    .map((name) => scene.say(` في «${name}»`, ` in ${name}`))
    .join('');
  const [least, most] = [Math.min(...minimums), Math.max(...minimums)];
  const range = least < most ? scene.say(`من ${least} إلى ${most}`, `${least} to ${most}`) : least;
  const lowest =
    minimums.length > 0
      ? scene.say(`، والحد الأدنى للمعدل فيها ${range}`, `, with a minimum average of ${range}`)
      : '';
  const kind = inLocale(
    tracks.length === 1 ? FUNDING.atHome : tracks.length === 2 ? FUNDING.abroad : FUNDING.both,
    scene.locale,
  );
  const held =
    funded.length > 0
      ? scene.say(
          `لدينا بيانات ${scene.programmes(funded.length)} منها${scope}${lowest}.${countries && ` دول الدراسة في الخارج: ${countries}.`}`,
          `We list ${scene.programmes(funded.length)} of this kind${scope}${lowest}.${countries && ` The countries abroad: ${countries}.`}`,
        )
      : scene.say(`لم أجد بعثة منشورة لدينا${scope}.`, `I found no scholarship listed${scope}.`);
  const { average } = scene.asked.marks;
  const within = minimums.filter((minimum) => minimum <= (average ?? 0)).length;
  const reached =
    within > 0
      ? scene.say(
          `ومعدل ${average} يبلغ الحد الأدنى في ${scene.programmes(within)}.`,
          `An average of ${average} reaches the minimum of ${scene.programmes(within)}.`,
        )
      : scene.say(`ومعدل ${average} لا يبلغ أيًا منها.`, `An average of ${average} reaches none of them.`);
  const list = scene.page('programmes', {
    track: tracks,
    ...(funded.length > 0 && listFilters(scene, field)),
  });
  const [guide, example] = [scene.entry('blogs', 'scholarships'), scope && byExample(scene, funded)[0]];
  return {
    text: [
      kind,
      scene.say(
        'تضع رمزها بين رغباتك في القبول الموحد (heac.gov.om)، وتنافس عليها بمعدلك.',
        'You list its code among your choices at the admission centre (heac.gov.om), and compete with your marks.',
      ),
      held,
      average !== undefined && minimums.length > 0 && reached,
      guideNote(scene, funded),
    ],
    links: [...(scope ? [list, example, guide] : [guide, list]), scene.page('plan', { average })],
  };
}

export async function majorLeadsTo(scene: Scene): Promise<Reply> {
  const target = targetsOf(scene, MAJOR)[0] ?? studyTarget(scene) ?? (await searchedTarget(scene, 'majors'));
  if (!target) return withoutTarget(scene, 'majors');
  // "Where does a geologist work?" names a profession, and no major.
  const employers = [scene.field(target.entry, 'employers') ?? []].flat().map(String);
  if (employers.length > 0 && (!target.nearestTo || majorsOf(scene, target.entry).length === 0))
    return {
      text: [
        nearNote(scene, target),
        scene.say(
          `من جهات عمل «${scene.title(target.entry)}»: ${scene.list(employers)}.`,
          `Where to work as ${scene.title(target.entry)}: ${scene.list(employers)}.`,
        ),
      ],
      links: [target.entry, ...majorsOf(scene, target.entry).slice(0, 2)],
    };
  const major =
    target.entry.kind === 'jobs' ? (majorsOf(scene, target.entry)[0] ?? target.entry) : target.entry;
  const unwanted = unwantedJobs(scene);
  const jobs = jobsOf(scene, major)
    .filter((job) => job !== major && !unwanted.has(job))
    .slice(0, NAMED);
  const name = scene.title(major);
  const isMajor = major.kind === 'majors';
  const places =
    jobs.length <= 2 || scene.asked.reading.says(WORKPLACE)
      ? jobs.flatMap((job) =>
          [scene.field(job, 'employers') ?? []]
            .flat()
            .slice(0, jobs.length > 1 ? 1 : 3)
            .map(String),
        )
      : [];
  return {
    text: [
      nearNote(scene, target),
      jobs.length > 0
        ? scene.say(
            `من المهن التي يؤدي إليها «${name}»: ${scene.titles(jobs)}.`,
            `${name} leads to professions such as ${scene.titles(jobs)}.`,
          )
        : scene.say(
            `لم أجد مهنة مناسبة مربوطة بـ«${name}» في البوابة، ويستطيع المستشار أن يفيدك.`,
            `I found no fitting profession linked to ${name} in the portal. An advisor can help.`,
          ),
      places.length > 0 &&
        scene.say(`ومن جهات العمل: ${places.join('؛ ')}.`, `Employers include: ${places.join('; ')}.`),
    ],
    links: [
      isMajor && major,
      ...jobs.slice(0, isMajor ? 2 : NAMED),
      isMajor && scene.page('nextCareer', { major: major.slug }),
      scene.page('advisors'),
    ],
  };
}
