// What a profession is, and how to reach it.
import { has } from '../../../../domain/assistant/mentions';
import type { Entry } from '../../../../platform/catalogue/definition';
import { findEntries } from '../../../../platform/search/live-index';
import { inLocale, type Pair } from '../../../../shared/locales';
import { entryConditions } from './eligibility';
import type { Reply, Scene } from './scene';
import {
  CAREER,
  jobsOf,
  mainTarget,
  majorsOf,
  nearNote,
  searchedTarget,
  type Target,
  targetsOf,
  unwantedJobs,
  withoutTarget,
} from './targets';

const SKILLS = /مهار|skill|mahar/;
const CONDITIONS =
  /بيي?ه|دوام|شفت|متعب|خطر|خطير|ميداني|مكتب|شمس|ساعات|عيوب|ضغط|hours|stress|office|outside|shift|danger|hard|cons/;

export const linesOf = (scene: Scene, entry: Entry, field: string): string =>
  [scene.field(entry, field) ?? []].flat().slice(0, 3).join(scene.say('؛ ', '; '));

/** A word such as "engineer" is many professions, and a "nuclear engineer" is none that the portal has. */
export function whichOne(scene: Scene, target: Target): Reply | undefined {
  const { entry, others, mention } = target;
  if (mention?.isNarrowed)
    return {
      text: [
        nearNote(scene, target),
        scene.say('يستطيع المستشار أن يدلّك على طريقه.', 'An advisor can tell you about the way in.'),
      ],
      links: [
        ...(others.length > 4 ? [scene.page('jobs')] : [entry, ...others.slice(0, 2)]),
        scene.page('advisors'),
      ],
      lacking: mention.typed,
    };
  if (!mention || entry.kind !== 'jobs' || others.length < 2) return undefined;
  const jobs = [entry, ...others].slice(0, 4);
  return {
    text: [
      scene.say(
        `«${mention.typed}» يشمل أكثر من مهنة. أيّها تقصد؟`,
        `“${mention.typed}” covers several professions. Which do you mean?`,
      ),
    ],
    links: jobs,
    choices: jobs.map((job) => scene.choice(scene.title(job))),
  };
}

const careerTarget = async (scene: Scene): Promise<Target | undefined> => {
  const target =
    targetsOf(scene, CAREER).findLast(({ entry }) => entry.kind === 'jobs') ?? mainTarget(scene, CAREER);
  if (!target?.mention?.isNarrowed) return target ?? searchedTarget(scene, 'jobs');
  const { entries, approximate } = await findEntries(target.mention.typed, 'jobs');
  return entries[0] && !approximate ? { ...target, entry: entries[0], others: [] } : target;
};

export async function description(scene: Scene): Promise<Reply> {
  const target = (await careerTarget(scene)) ?? (await searchedTarget(scene));
  if (!target) return withoutTarget(scene, 'jobs');
  const { entry } = target;
  if (entry.kind === 'academic-degrees') return entryConditions(scene);
  const words = scene.asked.reading.tokens.map(({ word }) => word).join(' ');
  const isJob = entry.kind === 'jobs';
  const jobs = ['majors', 'degree-areas'].includes(entry.kind)
    ? jobsOf(scene, entry)
        .filter((job) => !unwantedJobs(scene).has(job))
        .slice(0, 3)
    : [];
  const [skills, tasks] = [linesOf(scene, entry, 'skills'), linesOf(scene, entry, 'tasks')];
  const detail =
    (SKILLS.test(words) && skills && scene.say(`من مهاراتها: ${skills}.`, `Skills it takes: ${skills}.`)) ||
    (CONDITIONS.test(words) && linesOf(scene, entry, 'workContext')) ||
    (tasks && scene.say(`من مهامها: ${tasks}.`, `In a working day: ${tasks}.`));
  return (
    whichOne(scene, target) ?? {
      text: [
        nearNote(scene, target),
        scene.summary(entry) && `${scene.title(entry)}: ${scene.summary(entry)}`,
        isJob && detail,
        jobs.length > 0 &&
          scene.say(
            `من المهن في «${scene.title(entry)}»: ${scene.titles(jobs)}.`,
            `Professions in ${scene.title(entry)} include ${scene.titles(jobs)}.`,
          ),
      ],
      links: [
        entry.kind !== 'degree-areas' && entry,
        ...jobs,
        ...(isJob ? majorsOf(scene, entry).slice(0, 1) : []),
      ],
    }
  );
}

const QUALIFICATION: Record<string, Pair> = {
  local: ['المؤهل المعتاد', 'Usual qualification'],
  estimate: ['المؤهل (تقدير قد يختلف في عُمان)', 'Qualification (an estimate, which may differ in Oman)'],
  us: [
    'المؤهل في الولايات المتحدة (قد يختلف في عُمان)',
    'Qualification in the United States (it may differ in Oman)',
  ],
};

export function qualificationOf(scene: Scene, job: Entry): string | undefined {
  const label = QUALIFICATION[String(scene.field(job, 'routeBasis'))];
  const titles = scene.linked(job, 'qualifications').map((entry) => scene.title(entry));
  return label && titles.length > 0
    ? `${inLocale(label, scene.locale)}: ${titles.join(scene.say(' أو ', ' or '))}.`
    : undefined;
}

export async function howToBecome(scene: Scene): Promise<Reply> {
  const target = await careerTarget(scene);
  if (!target) return withoutTarget(scene, 'jobs');
  const isMajor = target.entry.kind === 'majors' && !(target.mention && has(target.mention, 'degree-areas'));
  const entry = (isMajor && jobsOf(scene, target.entry)[0]) || target.entry;
  if (entry.kind !== 'jobs') {
    const reply = await entryConditions(scene);
    return { ...reply, links: [...reply.links.slice(0, 3), ...jobsOf(scene, entry)] };
  }
  const majors = isMajor ? [target.entry] : majorsOf(scene, entry).slice(0, 2);
  const education = linesOf(scene, entry, 'education');
  return (
    whichOne(scene, target) ?? {
      text: [
        nearNote(scene, target),
        `${scene.title(entry)}: ${education || scene.summary(entry)}`,
        qualificationOf(scene, entry),
        !education &&
          majors.length > 0 &&
          scene.say(
            `يؤدي إليها: ${scene.titles(majors)}.`,
            `Majors that lead to it: ${scene.titles(majors)}.`,
          ),
      ],
      links: [
        entry,
        ...majors,
        majors.length > 0
          ? scene.page('plan', { profession: entry.slug })
          : scene.linking('certifications', 'jobs', entry)[0],
        scene.page('advisors'),
      ],
    }
  );
}
