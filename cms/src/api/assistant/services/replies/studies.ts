// Where a thing is taught, who pays for it, and what a major leads to.
import { ABROAD, AT_HOME, AUDIENCE } from '../../../../domain/assistant/topics';
import type { Entry } from '../../../../platform/catalogue/definition';
import {
  byExample,
  guideNote,
  institutionOf,
  minimumOf,
  noProgrammes,
  type Place,
  placeOf,
  programmesFor,
} from './programmes';
import type { Reply, Scene } from './scene';
import {
  jobsOf,
  MAJOR,
  mainTarget,
  majorsOf,
  nearNote,
  searchedTarget,
  STUDY,
  targetsOf,
  unwantedJobs,
  withoutTarget,
} from './targets';

const NAMED = 4;

/** What these programmes link to, the commonest first. */
function commonest(scene: Scene, programmes: Entry[], field: string): Entry[] {
  const counts = new Map<Entry, number>();
  for (const entry of programmes.flatMap((programme) => scene.linked(programme, field)))
    counts.set(entry, (counts.get(entry) ?? 0) + 1);
  return [...counts].sort(([, a], [, b]) => b - a).map(([entry]) => entry);
}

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
    mainTarget(scene, STUDY) ?? (institution || named ? undefined : await searchedTarget(scene, 'jobs'));
  if (!target && !institution && !named) return withoutTarget(scene, 'majors');
  const everywhere = programmesFor(scene, target?.entry);
  if (everywhere.length === 0) return noProgrammes(scene, target?.entry);
  const place = [named, named?.wider].find((one) => one && everywhere.some(one.holds));
  const programmes = place ? everywhere.filter(place.holds) : everywhere;
  const institutions = institution ? [institution] : institutionsIn(scene, programmes, place).slice(0, NAMED);
  const majors = commonest(scene, programmes, 'majors').slice(0, NAMED);

  const subject = target
    ? scene.say(` في «${scene.title(target.entry)}»`, ` in ${scene.title(target.entry)}`)
    : '';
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
  const list = scene.page('programmes', listFilters(scene, target?.entry, place));
  return {
    text: [
      target && nearNote(scene, target),
      named &&
        place !== named &&
        scene.say(
          `لم أجد برنامجًا${subject}${at} يُذكر أنه في ${named.name}.`,
          `I found no programme${subject}${at} that is listed in ${named.name}.`,
        ),
      scene.say(
        `لدينا بيانات ${scene.programmes(programmes.length)}${subject}${at}${there}.`,
        `We list ${scene.programmes(programmes.length)}${subject}${at}${there}.`,
      ),
      examples,
      guideNote(scene, programmes),
    ],
    links: [
      !place && !institution && target?.entry.kind === 'majors' && target.entry,
      list,
      ...institutions.slice(0, 2),
      ...(target ? byExample(scene, programmes) : majors),
    ],
  };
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
  const countries =
    tracks.includes('internal-scholarship') || country
      ? ''
      : scene.list(funded.map((one) => String(scene.field(one, 'country') ?? '')).filter(Boolean));
  const scope = [field && scene.title(field), country?.name]
    .filter(Boolean)
    .map((name) => scene.say(` في «${name}»`, ` in ${name}`))
    .join('');
  const lowest =
    minimums.length > 0
      ? scene.say(
          `، وأقل معدل مشترط فيها ${Math.min(...minimums)}`,
          `, and the lowest minimum average among them is ${Math.min(...minimums)}`,
        )
      : '';
  return {
    text: [
      scene.say(
        'البعثة الداخلية مقعد تموّله الحكومة في مؤسسة خاصة في عُمان، والخارجية للدراسة في بلد آخر، والتقدّم إليهما عبر مركز القبول الموحد (heac.gov.om)، وعنده تفاصيل ما تغطيه كل منهما.',
        'An internal scholarship is a government-funded seat at a private institution in Oman, and an external one is for study abroad. You apply for both at the admission centre (heac.gov.om), which says what each covers.',
      ),
      says(AUDIENCE)
        ? scene.say(
            'وفي الدليل رموز مخصصة لأسر الضمان الاجتماعي والدخل المحدود، تظهر لك في الخطة الدراسية حين تجيب عن سؤال الفئة.',
            'The guide keeps some codes for social-security and low-income families. The study plan shows them once you answer its question on groups.',
          )
        : funded.length > 0
          ? scene.say(
              `لدينا بيانات ${scene.programmes(funded.length)} من هذا النوع${scope}${lowest}${countries && ` (${countries})`}.`,
              `We list ${scene.programmes(funded.length)} of this kind${scope}${lowest}${countries && ` (${countries})`}.`,
            )
          : scene.say(`لم أجد بعثة منشورة لدينا${scope}.`, `I found no scholarship listed${scope}.`),
      guideNote(scene, funded),
    ],
    links: [
      scene.entry('blogs', 'scholarships'),
      scene.page('programmes', { track: tracks, ...(funded.length > 0 && listFilters(scene, field)) }),
      scope && byExample(scene, funded)[0],
      scene.page('plan'),
    ],
  };
}

export async function majorLeadsTo(scene: Scene): Promise<Reply> {
  const target = targetsOf(scene, MAJOR)[0] ?? (await searchedTarget(scene, 'majors'));
  if (!target) return withoutTarget(scene, 'majors');
  // "Where does a geologist work?" names a profession, and no major.
  const employers = [scene.field(target.entry, 'employers') ?? []].flat().map(String);
  if (employers.length > 0 && !target.nearestTo)
    return {
      text: [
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
  return {
    text: [
      major === target.entry && nearNote(scene, target),
      jobs.length > 0
        ? scene.say(
            `من المهن التي يؤدي إليها «${name}»: ${scene.titles(jobs)}.`,
            `${name} leads to professions such as ${scene.titles(jobs)}.`,
          )
        : scene.say(
            `لم أجد مهنة مناسبة مربوطة بـ«${name}» في البوابة، ويستطيع المستشار أن يفيدك.`,
            `I found no fitting profession linked to ${name} in the portal. An advisor can help.`,
          ),
    ],
    links: [
      isMajor && major,
      ...jobs.slice(0, isMajor ? 2 : NAMED),
      isMajor && scene.page('nextCareer', { major: major.slug }),
      scene.page('advisors'),
    ],
  };
}
