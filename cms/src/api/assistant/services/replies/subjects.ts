// Which school subjects a career needs, and what a subject leads to.
import { has } from '../../../../domain/assistant/mentions';
import type { Entry } from '../../../../platform/catalogue/definition';
import type { SubjectName } from '../../../../shared/studies';
import { conditionsOf } from '../../../study';
import { programmesAfterSchool, subjectNeedsOf } from '../../../study-plan';
import { asking as askingFor, subjectsBeside, subjectVerdict } from './conditions';
import { eligibility, whatMarksOpen } from './eligibility';
import { guideNote, programmesFor, someOf } from './programmes';
import type { Reply, Scene } from './scene';
import { studyTarget } from './specialisations';
import { majorLeadsTo } from './studies';
import { CAREER, jobsOf, MAJOR, mainTarget, majorsOf, nearNote, targetsOf, withoutTarget } from './targets';

const NAMED = 4;
/** One programme that takes a subject among many others does not make its major a related one. */
const LEAST_SHARE = 0.05;

export async function subjectsForCareer(scene: Scene): Promise<Reply> {
  const career = mainTarget(scene, CAREER);
  // A physics teacher needs what science teaching asks for, and not what all teaching does.
  const study = career?.nearestTo && !career.mention?.isNarrowed ? mainTarget(scene, MAJOR) : undefined;
  const target = study?.entry.kind === 'majors' && study.mention === career?.mention ? study : career;
  if (!target && scene.asked.reading.marks.average !== undefined) return whatMarksOpen(scene);
  const post = scene.entry('blogs', 'choosing-school-subjects');
  if (
    !target ||
    (target.mention && has(target.mention, 'school-subjects') && !has(target.mention, 'degree-areas'))
  )
    return scene.asked.mentions.some((mention) => has(mention, 'school-subjects'))
      ? subjectLeadsTo(scene)
      : {
          text: [
            scene.say(
              'اختر موادك بحسب ما تريد أن يبقى مفتوحًا لك: صفحة اختيار المواد تريك ما تفتحه كل مادة وما تغلقه. أي مهنة أو تخصص في بالك؟',
              'Choose subjects by what you want to keep open: the subject page shows what each one opens and closes. Which profession or major do you have in mind?',
            ),
          ],
          links: [scene.page('subjects'), post, scene.page('scale')],
          isVague: true,
          choices: (await withoutTarget(scene, 'majors')).choices,
        };
  const goal = ['jobs', 'majors'].includes(target.entry.kind)
    ? target.entry
    : (majorsOf(scene, target.entry)[0] ?? target.entry);
  const { programmes, needed, oneOf, helpful } = subjectNeedsOf(scene.catalogue, goal, scene.locale);
  const titles = (counted: { subject: SubjectName }[]): string[] =>
    counted.map(({ subject }) => subject.title);
  const musts = [
    ...needed.map(({ title }) => title),
    ...oneOf.map(({ count, subjects }) => someOf(scene, count, titles(subjects))),
  ].join(scene.say('؛ ', '; '));
  const goals = new Set([
    goal,
    ...targetsOf(scene, CAREER)
      .filter(({ mention }) => mention && !has(mention, 'school-subjects'))
      .map(({ entry }) => entry),
  ]);
  const slugsOf = (kind: string): string[] =>
    [...goals].filter((entry) => entry.kind === kind).map(({ slug }) => slug);
  const [name, routes] = [scene.title(goal), programmesFor(scene, goal)];
  const [job] = jobsOf(scene, goal);
  const advice = job && `${scene.title(job)}: ${String(scene.field(job, 'education') || scene.summary(job))}`;
  const isOneOfMany = goal.kind === 'jobs' && target.others.length > 2 && !target.mention?.isNarrowed;
  const more = scene.list(titles(helpful).slice(0, NAMED));
  return {
    text: [
      isOneOfMany
        ? scene.say(
            `«${target.mention?.typed}» يشمل أكثر من مهنة، وهذا مثال.`,
            `“${target.mention?.typed}” covers several professions, and this is one.`,
          )
        : nearNote(scene, target),
      ...(routes.length > 0 ? subjectsBeside(scene, target).slice(0, 2) : []).map((one) =>
        subjectVerdict(scene, routes, one),
      ),
      programmes === 0
        ? scene.say(`ليست لدينا شروط مواد لـ«${name}».`, `We hold no subject conditions for ${name}.`)
        : musts
          ? scene.say(
              `البرامج المؤدية إلى «${name}» تشترط: ${musts}.`,
              `The programmes that lead to ${name} need: ${musts}.`,
            )
          : scene.say(
              `لا توجد مادة اختيارية بعينها تشترطها كل البرامج المؤدية إلى «${name}».`,
              `No one elective is needed by every programme that leads to ${name}.`,
            ),
      (programmes === 0 || !(musts || more)) && advice,
      more && scene.say(`وتفتح لك برامج أكثر: ${more}.`, `These open more of them: ${more}.`),
      programmes > 0 && guideNote(scene, routes),
    ],
    links: [scene.page('subjects', { careers: slugsOf('jobs'), majors: slugsOf('majors') }), goal, post],
  };
}

/** The majors whose programmes ask for these subjects most often. */
export function majorsAsking(scene: Scene, subjects: Entry[]): { asking: Entry[]; majors: Entry[] } {
  const slugs = subjects.map(({ slug }) => slug);
  const weightOf = (programme: Entry): number => {
    const { rules, requiredSubjects } = conditionsOf(scene.catalogue, programme);
    const share = (slug: string): number =>
      Math.max(
        Number(requiredSubjects.includes(slug)),
        ...rules.map((rule) => (rule.subjects.includes(slug) ? rule.count / rule.subjects.length : 0)),
      );
    return slugs.reduce((sum, slug) => sum + share(slug), 0);
  };
  const all = programmesAfterSchool(scene.catalogue, scene.locale);
  const sums = new Map<Entry, { weight: number; count: number }>();
  for (const programme of all)
    for (const major of scene.linked(programme, 'majors')) {
      const { weight = 0, count = 0 } = sums.get(major) ?? {};
      sums.set(major, { weight: weight + weightOf(programme), count: count + 1 });
    }
  const majors = [...sums]
    .filter(([major, { weight }]) => weight > 0 && scene.linked(major, 'jobs').length > 0)
    .filter(([, { weight, count }]) => weight / count >= LEAST_SHARE)
    .sort(([, a], [, b]) => b.weight / (b.count + 2) - a.weight / (a.count + 2))
    .map(([major]) => major);
  return { asking: all.filter((programme) => weightOf(programme) > 0), majors };
}

export async function subjectLeadsTo(scene: Scene): Promise<Reply> {
  const named = scene.asked.mentions.filter((mention) => has(mention, 'school-subjects'));
  // Beside another subject, engineering is the goal and not the school's elective.
  if (
    named.length > 1 &&
    named.some(({ things }) => things.some(({ kind, id }) => kind === 'degree-areas' && id === 'engineering'))
  )
    return eligibility(scene);
  const taken = named.filter(({ isRuledOut }) => !isRuledOut);
  // Someone who names only a subject that they lack is asking what hangs on it.
  const mentions = taken.length > 0 ? taken : named;
  const subjects = [
    ...new Set(mentions.flatMap((mention) => scene.entriesOf(mention, 'school-subjects').slice(0, 1))),
  ];
  if (subjects.length === 0) {
    if (mainTarget(scene, MAJOR)) return majorLeadsTo(scene);
    const sciences = scene.catalogue['school-subjects'].entries.filter(
      (entry) => scene.field(entry, 'group') === 'science',
    );
    return {
      text: [scene.say('أي مادة تقصد؟', 'Which subject do you mean?')],
      links: [scene.page('subjects')],
      choices: sciences.map((entry) => scene.choice(scene.title(entry))),
    };
  }
  const { asking, majors: needing } = majorsAsking(scene, subjects);
  const namesakes = mentions.flatMap((mention) =>
    scene
      .entriesOf(
        { ...mention, things: mention.things.filter(({ fit }) => fit === 'name' || fit === 'short') },
        'majors',
      )
      .slice(0, 1),
  );
  const field = needing.length === 0 ? studyTarget(scene)?.entry : undefined;
  const taught = field?.kind === 'majors' ? [field] : [];
  const majors = [...new Set([...namesakes, ...needing, ...taught])].slice(0, NAMED);
  const jobs = [...new Set(majors.flatMap((major) => jobsOf(scene, major).slice(0, 1)))].slice(0, 3);
  const names = scene.titles(subjects);
  const isDropped = taken.length === 0;
  const indispensable = (subject: Entry): string | false => {
    const { length } = askingFor(scene, asking, subject).needing;
    const name = scene.title(subject);
    return (
      length > 0 &&
      scene.say(
        `ولا بديل عن «${name}» في ${scene.programmes(length)}.`,
        `Nothing can replace ${name} in ${scene.programmes(length)}.`,
      )
    );
  };
  return {
    text: [
      asking.length > 0
        ? scene.say(
            `«${names}» ضمن المواد المطلوبة أو المقبولة في شروط ${scene.programmes(asking.length)}.`,
            `${names}: required or accepted in the conditions of ${scene.programmes(asking.length)}.`,
          )
        : scene.say(
            `لا تَرِد «${names}» بالاسم في شروط البرامج التي لدينا.`,
            `No programme that we list names ${names} in its conditions.`,
          ),
      ...subjects.map(indispensable),
      majors.length > 0 &&
        isDropped &&
        scene.say(
          `أكثر ما يتأثر بتركها: ${scene.titles(majors)}.`,
          `Dropping it most affects ${scene.titles(majors)}.`,
        ),
      majors.length > 0 &&
        !isDropped &&
        scene.say(
          `من التخصصات المرتبطة بذلك: ${scene.titles(majors)}${jobs.length > 0 ? `؛ ومن مهنها: ${scene.titles(jobs)}` : ''}.`,
          `Related majors include ${scene.titles(majors)}${jobs.length > 0 ? `, which lead to work such as ${scene.titles(jobs)}` : ''}.`,
        ),
      mentions.some(({ isRuledOut }) => isRuledOut) &&
        scene.say(
          'صفحة اختيار المواد تريك ما يُغلق وما يبقى مفتوحًا من دونها.',
          'The subject page shows what closes, and what stays open, without it.',
        ),
    ],
    links: [scene.page('subjects'), ...majors.slice(0, 2), ...jobs],
  };
}
