// Professions or majors, side by side.
import { has, isFirm } from '../../../../domain/assistant/mentions';
import {
  BACHELOR,
  ENGINEER,
  HOW_LONG,
  TECHNICIAN,
  VOCATIONAL,
  WHICH_IS_BETTER,
} from '../../../../domain/assistant/topics';
import { fieldsIn } from '../../../../domain/assistant/understand';
import type { Entry } from '../../../../platform/catalogue/definition';
import { COMPARED_JOBS } from '../../../../shared/limits';
import { CONDITIONS, introOf, linesOf, qualificationOf, whichOne, wordsIn } from './careers';
import type { Reply, Scene } from './scene';
import { subjectLeadsTo } from './subjects';
import {
  CAREER,
  jobsOf,
  MAJOR,
  nearNote,
  searchedTarget,
  type Target,
  targetOf,
  unknownWords,
  withoutTarget,
} from './targets';

/** Like with like: professions if each name is one, and otherwise majors. */
export function compared(scene: Scene): Target[] {
  const fields = fieldsIn(scene.asked);
  // In "which needs more maths?" the subject is not one of those compared.
  const careers = fields.filter((mention) => !has(mention, 'school-subjects'));
  const mentions = careers.length > 1 ? careers : fields;
  const firm = mentions.filter((mention) => isFirm(mention) || mention.isNarrowed);
  const named = firm.length > 1 ? firm : mentions;
  const areJobs = named.every(({ things }) =>
    things.some(({ kind, fit }) => kind === 'jobs' && (fit === 'name' || things[0]?.kind === 'jobs')),
  );
  const hasJob = named.some(
    ({ things }) =>
      things[0]?.kind === 'jobs' && !things.some(({ kind, fit }) => kind === 'majors' && fit !== 'part'),
  );
  const targets = named.flatMap(
    (mention) =>
      targetOf(scene, mention, areJobs || hasJob ? CAREER : ['majors']) ??
      targetOf(scene, mention, MAJOR) ??
      [],
  );
  return targets
    .filter(({ entry }, at) => targets.findIndex((other) => other.entry === entry) === at)
    .slice(0, COMPARED_JOBS.max);
}

export function comparisonLink(scene: Scene, targets: Target[]): Reply['links'][number] {
  const jobs = [...new Set(targets.flatMap(({ entry }) => jobsOf(scene, entry).slice(0, 1)))];
  return jobs.length > 1 && scene.page('comparison', { jobs: jobs.map(({ slug }) => slug) });
}

const technicianOrEngineer = (scene: Scene): Reply => ({
  text: [
    scene.say(
      'المهندس يصمم ويحسب ويشرف، ويحتاج إلى بكالوريوس. والفني يركّب ويشغّل ويصلح، ويكفيه غالبًا دبلوم أو مؤهل مهني. وهذا مثال من الكهرباء.',
      'An engineer designs, calculates and supervises, and needs a bachelor’s degree. A technician installs, runs and repairs, usually with a diploma or a vocational qualification. Here is an example from electrical work.',
    ),
  ],
  links: [scene.page('comparison', { jobs: ['electrical-engineer', 'electrician'] }), scene.page('jobs')],
});

export async function comparison(scene: Scene): Promise<Reply> {
  const { mentions, reading } = scene.asked;
  const institutions = mentions
    .filter(({ things }) => things[0]?.kind === 'institutions')
    .flatMap((mention) => scene.entriesOf(mention, 'institutions').slice(0, 1));
  const targets = compared(scene);
  const searched = targets.length === 1 ? await searchedTarget(scene, 'jobs') : undefined;
  if (searched && searched.entry !== targets[0]?.entry) targets.push(searched);
  if (institutions.length > 1 || (institutions.length > 0 && targets.length === 0))
    return {
      text: [
        scene.say(
          'لا نرتّب المؤسسات ولا نفاضل بينها. قارن برامج كل منها وشروطها ومكانها في صفحتها.',
          'We do not rank institutions. Compare the programmes, conditions and location on each one’s page.',
        ),
      ],
      links: [...institutions, scene.page('advisors')],
    };
  const isMathematics = (slug: string): boolean =>
    scene.catalogue['school-subjects'].bySlug.get(slug)?.versions.ar?.group === 'mathematics';
  if (
    mentions.length > 1 &&
    mentions.every((one) => has(one, 'school-subjects')) &&
    mentions.some(({ things }) => things.some(({ id }) => isMathematics(id)))
  )
    return subjectLeadsTo(scene);
  const post = scene.entry('blogs', 'university-or-vocational-training');
  if (targets.length < 2 && post && reading.says(VOCATIONAL))
    return {
      text: [
        reading.says(BACHELOR) &&
          scene.say(
            'الدبلوم أقصر وأقرب إلى التطبيق، والبكالوريوس أطول وأعمق، وتشترطه مهن كثيرة. وفي الدليل:',
            'A diploma is shorter and more practical. A bachelor’s degree is longer and deeper, and many professions require it. Our guide has more:',
          ),
        scene.summary(post),
      ],
      links: [post, scene.page('advisors')],
      isVague: true,
    };

  if (
    reading.says(TECHNICIAN) &&
    reading.says(ENGINEER) &&
    mentions.every(({ start, end }) => end - start === 1)
  )
    return technicianOrEngineer(scene);

  const vague = targets.find(({ entry, others }) => entry.kind === 'jobs' && others.length > 3);
  const question = vague && whichOne(scene, vague);
  if (question) return question;
  const [first] = targets;
  if (!first) return withoutTarget(scene, 'jobs');
  const names = fieldsIn(scene.asked)
    .filter(isFirm)
    .map(({ typed }) => typed);
  if (targets.length === 1 && names.length > 1 && !unknownWords(scene))
    return {
      text: [
        scene.say(
          `في البوابة صفحة واحدة لـ«${scene.list(names)}»، هي «${scene.title(first.entry)}»:`,
          `The portal has one page for “${scene.list(names)}”, which is ${scene.title(first.entry)}:`,
        ),
        scene.summary(first.entry),
      ],
      links: [first.entry.kind !== 'degree-areas' && first.entry, ...jobsOf(scene, first.entry)],
    };
  const unknown = targets.length === 1 ? unknownWords(scene) : '';
  const isOfSubjects = reading.mentions.some(
    (one) => has(one, 'school-subjects') && !targets.some(({ mention }) => mention === one),
  );
  const detailOf = (entry: Entry): string => {
    const jobs = jobsOf(scene, entry).slice(0, 2);
    if (jobs[0] && CONDITIONS.test(wordsIn(scene))) return linesOf(scene, jobs[0], 'workContext');
    if (jobs[0] && (reading.says(HOW_LONG) || isOfSubjects)) return linesOf(scene, jobs[0], 'education');
    if (entry.kind === 'jobs') return qualificationOf(scene, entry) ?? '';
    return jobs.length > 0
      ? scene.say(`من مهنه: ${scene.titles(jobs)}.`, `It leads to: ${scene.titles(jobs)}.`)
      : '';
  };
  const line = ({ entry }: Target): string =>
    `\n• ${scene.title(entry)}: ${[introOf(scene, entry), detailOf(entry)].filter(Boolean).join(' ')}`;
  return {
    text: [
      targets.length > 1 &&
        reading.says(WHICH_IS_BETTER) &&
        scene.say(
          'يتوقف ذلك على ميولك ودرجاتك، وهذا ما يميّز كلًا منها.',
          'It depends on your interests and marks. This is how they differ.',
        ),
      ...targets.map((target) => nearNote(scene, target)),
      ...targets.map(line),
      targets.length === 1 &&
        `\n${unknown ? scene.say(`لم أجد «${unknown}» لأقارنه به.`, `I did not find “${unknown}” to compare it with.`) : ''} ${scene.say('بأي مهنة أو تخصص أقارنه؟', 'What shall I compare it with?')}`,
    ],
    links: [
      comparisonLink(scene, targets),
      ...targets.map(({ entry }) => entry.kind !== 'degree-areas' && entry),
    ],
    choices:
      targets.length === 1
        ? scene
            .linked(first.entry, 'relatedJobs')
            .slice(0, 3)
            .map((job) =>
              scene.choice(
                scene.title(job),
                scene.say(
                  `قارن بين ${scene.title(first.entry)} و${scene.title(job)}`,
                  `Compare ${scene.title(first.entry)} and ${scene.title(job)}`,
                ),
              ),
            )
        : undefined,
    lacking: unknown || undefined,
  };
}
