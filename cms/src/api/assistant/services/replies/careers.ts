// What a profession is, and how to reach it.
import { has } from '../../../../domain/assistant/mentions';
import { HOW_LONG, NEEDED, SIMILAR, WORKPLACE } from '../../../../domain/assistant/topics';
import { plainText, summarise } from '../../../../domain/rich-text';
import type { Entry } from '../../../../platform/catalogue/definition';
import { inLocale, type Pair } from '../../../../shared/locales';
import { subjectsBeside } from './conditions';
import { entryConditions } from './eligibility';
import { nextCareers, searchedTitle } from './nearest';
import type { Reply, Scene } from './scene';
import { subjectsForCareer } from './subjects';
import {
  CAREER,
  exampleNote,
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

const MAJORS_NAMED = 8;
const SKILLS = /مهار|skill|mahar/;
export const CONDITIONS =
  /(?<![ء-ي])و?بييه|دوام|شفت|مناوب|متعب|تعب|صعب|سهل|اريح|مريح|خطر|خطير|ميداني|مكتب(?!ه|ات)|مزايا|مميزات|ايجابيات|اجازات|يوقف|واقف|شمس|ساعات|ساعه|عيوب|سلبيات|ضغط|(?<![حد])ليل|سفر|\b(?:hours|away|bad sides?|downsides?|disadvantages?|pros\b|weekends?|remote|from home|stress|office\b|outside|shift|danger|hard(?!w)|eas[yi]|tir(?:ing|ed)|night|travel|cons\b|difficult)/;
const PROMOTION = /ترق[يى]|اترقي|تدرج|سلم|promot|ladder|progress/;
const WAY_IN = /[يت]تخصص|[يت]درس|مو?هل |شهاده|\b(?:study|degree|qualif|speciali[sz])/;
const LICENCE = /رخصه|ترخيص|licen[cs]/;

export const wordsIn = ({ asked }: Scene): string =>
  asked.reading.tokens.map(({ word, heard = word }) => heard).join(' ');

export const linesOf = (scene: Scene, entry: Entry, field: string): string =>
  [scene.field(entry, field) ?? []].flat().slice(0, 3).join(scene.say('؛ ', '; '));

/** A first sentence that only asks a question says too little without the next. */
export function introOf(scene: Scene, entry: Entry): string {
  const summary = scene.summary(entry);
  const rest = plainText(String(scene.field(entry, 'description') ?? ''))
    .slice(summary.length)
    .trim();
  return /[?؟]$/.test(summary) ? `${summary} ${summarise(rest)}` : summary;
}

/** A word such as "engineer" is many professions. */
export function whichOne(scene: Scene, target: Target): Reply | undefined {
  const { entry, others, mention } = target;
  if (!mention || mention.isNarrowed || entry.kind !== 'jobs' || others.length < 2) return undefined;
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
  const jobs = targetsOf(scene, CAREER).filter(({ entry }) => entry.kind === 'jobs');
  const target = jobs.findLast(({ nearestTo }) => !nearestTo) ?? jobs.at(-1) ?? mainTarget(scene, CAREER);
  if (!target?.mention?.isNarrowed) return target ?? searchedTarget(scene, 'jobs');
  // Search also knows the other names of imported professions.
  const entry = await searchedTitle(target.mention.typed);
  return entry ? { ...target, entry, others: [] } : target;
};

const lackingIn = ({ mention }: Target): string | undefined =>
  mention?.isNarrowed ? mention.typed : undefined;

/** One thing about a profession that the question asks for. */
function particularOf(scene: Scene, job: Entry): string {
  const words = wordsIn(scene);
  const steps = [scene.field(job, 'careerSteps') ?? []].flat().join(scene.say('، ثم ', ', then '));
  const employers = linesOf(scene, job, 'employers');
  return (
    (PROMOTION.test(words) && steps && scene.say(`تدرّجها: ${steps}.`, `Its steps: ${steps}.`)) ||
    (scene.asked.intent === 'job-description' && WAY_IN.test(words) && linesOf(scene, job, 'education')) ||
    (LICENCE.test(words) && linesOf(scene, job, 'licence')) ||
    (scene.asked.intent === 'job-description' &&
      scene.asked.reading.says(WORKPLACE) &&
      employers &&
      scene.say(`من جهات العمل: ${employers}.`, `Employers include: ${employers}.`)) ||
    ''
  );
}

const lengthNote = (scene: Scene, entry: Entry): string | false =>
  scene.asked.reading.says(HOW_LONG) &&
  !(
    scene.asked.intent === 'how-to-become' &&
    /سنوات|سنة|سنتين|أشهر|years?|months/.test(linesOf(scene, entry, 'education'))
  ) &&
  scene.say(
    'ليست لدينا مدة الدراسة بالسنوات، فاسأل عنها المؤسسة.',
    'We do not hold how many years it takes, so ask the institution.',
  );

const womenNote = (scene: Scene): string | false =>
  /للبنات|للبنت|البنات|البنت|المراه|للنساء|للحريم|\b(?:girls?|wom[ae]n|females?)\b/.test(wordsIn(scene)) &&
  scene.say(
    'لا نحجب مهنة بسبب الجنس، وإن قُصر برنامج دراسي على الذكور أو الإناث ذُكر ذلك في شروطه.',
    'We hide no profession by gender. Where a programme is for men or women only, its conditions say so.',
  );

function similarTo(scene: Scene, target: Target): Reply | undefined {
  const [job] = jobsOf(scene, target.entry);
  const related = job ? scene.linked(job, 'relatedJobs') : [];
  const jobs = (job && related.length === 0 ? nextCareers(scene, job) : related).slice(0, 3);
  if (!job || jobs.length === 0) return undefined;
  return {
    text: [
      nearNote(scene, target),
      scene.say(`مهن قريبة من «${scene.title(job)}»:`, `Professions close to ${scene.title(job)}:`),
      ...jobs.map((one) => `\n• ${scene.title(one)}. ${qualificationOf(scene, one) ?? ''}`),
    ],
    links: [...jobs, job],
  };
}

export async function description(scene: Scene): Promise<Reply> {
  const target = (await careerTarget(scene)) ?? (await searchedTarget(scene));
  if (!target) return withoutTarget(scene, 'jobs');
  const { entry } = target;
  if (entry.kind === 'academic-degrees') return entryConditions(scene);
  const similar = scene.asked.reading.says(SIMILAR) && similarTo(scene, target);
  if (similar) return similar;
  const words = wordsIn(scene);
  const majors = entry.kind === 'degree-areas' ? majorsOf(scene, entry).slice(0, MAJORS_NAMED) : [];
  const isJob = entry.kind === 'jobs';
  const jobs = ['majors', 'degree-areas'].includes(entry.kind)
    ? jobsOf(scene, entry)
        .filter((job) => !unwantedJobs(scene).has(job))
        .slice(0, 3)
    : [];
  const [skills, tasks] = [linesOf(scene, entry, 'skills'), linesOf(scene, entry, 'tasks')];
  const conditions = linesOf(scene, entry, 'workContext');
  const detail =
    (SKILLS.test(words) && skills && scene.say(`من مهاراتها: ${skills}.`, `Skills it takes: ${skills}.`)) ||
    (CONDITIONS.test(words) && conditions) ||
    particularOf(scene, entry) ||
    // A question with words that were not understood may be about either.
    [
      tasks && scene.say(`من مهامها: ${tasks}.`, `In a working day: ${tasks}.`),
      scene.asked.reading.rest.length > 0 && conditions,
    ]
      .filter(Boolean)
      .join(' ');
  return (
    whichOne(scene, target) ?? {
      text: [
        nearNote(scene, target),
        scene.summary(entry) && `${scene.title(entry)}: ${introOf(scene, entry)}`,
        isJob && detail,
        majors.length > 0 &&
          scene.say(
            `من تخصصات «${scene.title(entry)}»: ${scene.titles(majors)}.`,
            `Majors in ${scene.title(entry)} include ${scene.titles(majors)}.`,
          ),
        !isJob &&
          CONDITIONS.test(words) &&
          jobs[0] &&
          `${scene.title(jobs[0])}: ${linesOf(scene, jobs[0], 'workContext')}`,
        lengthNote(scene, entry),
        womenNote(scene),
        jobs.length > 0 &&
          scene.say(
            `من المهن في «${scene.title(entry)}»: ${scene.titles(jobs)}.`,
            `Professions in ${scene.title(entry)} include ${scene.titles(jobs)}.`,
          ),
      ],
      links: [
        entry.kind === 'degree-areas' ? scene.page('programmes', { area: entry.slug }) : entry,
        ...jobs,
        ...(isJob ? majorsOf(scene, entry).slice(0, 1) : []),
      ],
      lacking: lackingIn(target),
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
  // "Do I need physics to be a lawyer?"
  if (scene.asked.reading.says(NEEDED) && subjectsBeside(scene, target).length > 0)
    return subjectsForCareer(scene);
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
        exampleNote(scene, target.entry, entry),
        `${scene.title(entry)}: ${education || scene.summary(entry)}`,
        particularOf(scene, entry) || qualificationOf(scene, entry),
        lengthNote(scene, entry),
        womenNote(scene),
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
      lacking: lackingIn(target),
    }
  );
}
