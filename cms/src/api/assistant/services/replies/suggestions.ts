// Professions to consider, from likes and dislikes or from the person's own result.
import { themesIn } from '../../../../domain/assistant/likes';
import { isFirm } from '../../../../domain/assistant/mentions';
import { LITTLE_STUDY } from '../../../../domain/assistant/topics';
import { stem, wordsOf } from '../../../../domain/search/words';
import type { Entry } from '../../../../platform/catalogue/definition';
import { valuesOf } from '../../../../platform/search/documents';
import { findEntries } from '../../../../platform/search/live-index';
import { matchJobs } from '../../../job';
import type { Reply, Scene } from './scene';
import { majorsAsking } from './subjects';
import { jobsOf, STUDY, targetOf, unwantedJobs } from './targets';

const SUGGESTED = 3;
/** Each costs a search. */
const MOST_WORDS = 6;
const HITS = 8;
/** One word somewhere in a profession's text is not enough. */
const LEAST_SCORE = 0.2;
/** The qualifications that are no degree. */
const WITHOUT_DEGREE = ['on-the-job', 'general-diploma', 'vocational'];

function fromResult(scene: Scene): Reply {
  const { personal, unasked } = scene.setting;
  if (unasked?.interests)
    return {
      text: [
        scene.say(
          'في حسابك نتيجة لمقياس الميول. هل توافق على أن أستخدم نتائجك ودرجاتك في أجوبتي؟ يمكنك سحب موافقتك متى شئت.',
          'Your account has an interest result. May I use your results and marks in my answers? You can withdraw this at any time.',
        ),
      ],
      links: [scene.page('scale')],
      choices: scene.agreementChoices(),
    };
  const interests = personal?.interests;
  if (!interests || interests.clarity === 'flat')
    return {
      text: [
        interests
          ? scene.say(
              'تساوت درجاتك في البيئات الست، فلا تدل على مهنة بعد.',
              'Your scores were equal in all six environments, so they point to no profession yet.',
            )
          : scene.say(
              'الحيرة طبيعية. ابدأ بمقياس الميول، فهو يقترح عليك مهنًا في نحو عشر دقائق.',
              'Being unsure is normal. Start with the interest scale, which suggests professions in about ten minutes.',
            ),
        scene.say('أو أخبرني: ماذا تحب؟', 'Or tell me: what do you enjoy?'),
      ],
      links: [
        scene.page('scale'),
        scene.entry('blogs', 'choosing-when-you-do-not-know'),
        scene.page('advisors'),
      ],
      choices: [
        scene.say('أحب الحاسوب', 'I like computers'),
        scene.say('أحب الأحياء', 'I like biology'),
        scene.say('أحب الرسم', 'I like drawing'),
        scene.say('أحب الأطفال', 'I like children'),
      ]
        .map((like) => scene.choice(like))
        .concat(scene.secondThought('interests')),
    };
  const { catalogue, locale } = scene;
  const environments = interests.leading.flatMap(({ code }) =>
    catalogue['work-environments'].entries.filter((entry) => scene.field(entry, 'code') === code),
  );
  const { data } = matchJobs(catalogue, {
    profile: interests.profile,
    level: personal.level,
    locale,
    page: 1,
    pageSize: 4,
  });
  const jobs = data.flatMap(({ slug }) => scene.entry('jobs', slug) ?? []);
  return {
    text: [
      scene.say(
        `البيئات الأقرب إليك: ${scene.titles(environments)}. وأقرب المهن إلى نتيجتك: ${scene.titles(jobs)}.`,
        `Your leading environments: ${scene.titles(environments)}. The professions closest to your result are ${scene.titles(jobs)}.`,
      ),
    ],
    links: jobs,
  };
}

/** "I love drawing and do not know what to be" has its answer in it. */
export const undecided = (scene: Scene): Reply | Promise<Reply> =>
  scene.asked.reading.cues.includes('likes-dislikes') && themesIn(scene.asked.reading).liked.length > 0
    ? fromLikes(scene)
    : fromResult(scene);

/** The word is in its names or keywords, and not just somewhere in its text. */
function isKnownFor(job: Entry, typed: string): boolean {
  const own = valuesOf(job, ['title', 'alternativeTitles', 'keywords']).flatMap(wordsOf).map(stem);
  return wordsOf(typed).some((word) => own.includes(stem(word)));
}

async function jobsAbout(words: string): Promise<Entry[]> {
  const { entries, approximate } = await findEntries(words, 'jobs');
  return approximate ? [] : entries;
}

export async function fromLikes(scene: Scene): Promise<Reply> {
  const { mentions, reading } = scene.asked;
  if (reading.says(LITTLE_STUDY)) {
    const jobs = WITHOUT_DEGREE.flatMap((slug) => {
      const level = scene.entry('qualifications', slug);
      const isOnly = (job: Entry): boolean =>
        scene.linked(job, 'qualifications').every((one) => WITHOUT_DEGREE.includes(one.slug));
      return level ? scene.linking('jobs', 'qualifications', level).filter(isOnly).slice(0, 1) : [];
    });
    return {
      text: [
        scene.say(
          `مهن كثيرة لا تحتاج إلى شهادة جامعية، منها: ${scene.titles(jobs)}.`,
          `Many professions need no degree, such as ${scene.titles(jobs)}.`,
        ),
      ],
      links: [scene.page('jobs', { qualification: WITHOUT_DEGREE, sort: 'least-preparation' }), ...jobs],
    };
  }
  const scores = new Map<Entry, number>();
  const count = (jobs: Entry[], weight: number): void => {
    for (const [rank, job] of jobs.slice(0, HITS).entries())
      scores.set(job, (scores.get(job) ?? 0) + weight / (rank + 2));
  };
  const unwanted = unwantedJobs(scene);
  const themes = [reading, scene.asked.follows ?? []].flat().map(themesIn);
  const [liked, disliked] = [themes.flatMap((one) => one.liked), themes.flatMap((one) => one.disliked)];
  const published = (slugs: string[]): Entry[] => slugs.flatMap((slug) => scene.entry('jobs', slug) ?? []);
  for (const job of published(disliked.flatMap(({ jobs }) => jobs))) unwanted.add(job);
  const allowed = (slugs: string[]): Entry[] => published(slugs).filter((job) => !unwanted.has(job));
  for (const { jobs } of liked) count(allowed(jobs), 4);
  const names = mentions.filter((mention) => isFirm(mention) || liked.length === 0);
  for (const mention of names.filter(
    ({ isRuledOut, things }) => !isRuledOut && things[0]?.kind !== 'institutions',
  )) {
    const entry = targetOf(scene, mention, STUDY)?.entry;
    const subjects = scene.entriesOf(mention, 'school-subjects');
    if (entry)
      count(
        jobsOf(scene, entry).filter((job) => !unwanted.has(job)),
        1.5,
      );
    if (subjects.length > 0)
      count(
        majorsAsking(scene, subjects).majors.flatMap((major) => jobsOf(scene, major).slice(0, 1)),
        0.7,
      );
  }
  if (scores.size === 0) for (const { instead } of disliked) count(allowed(instead), 4);
  // Search is for what no theme knows.
  const unmatched = names.filter(
    (name) => name.isRuledOut || (liked.length === 0 && !targetOf(scene, name, STUDY)),
  );
  const said = [...unmatched, ...(liked.length + disliked.length > 0 ? [] : reading.rest)].slice(
    0,
    MOST_WORDS,
  );
  for (const { typed, isRuledOut } of said) {
    const jobs = await jobsAbout(typed.replace(/^و(?=ال)/, ''));
    // A word that very many professions use says little.
    const weight = jobs.length > 4 * HITS ? 0.4 : 1;
    if (!isRuledOut) {
      count(
        jobs.filter((job) => isKnownFor(job, typed)),
        weight,
      );
    } else for (const job of jobs.filter((one) => isKnownFor(one, typed))) unwanted.add(job);
  }
  const ranked = [...scores].filter(([job]) => !unwanted.has(job)).sort(([, a], [, b]) => b - a);
  const least = Math.max(LEAST_SCORE, (ranked[0]?.[1] ?? 0) / 3);
  const jobs = ranked
    .filter(([, score]) => score >= least)
    .slice(0, SUGGESTED)
    .map(([job]) => job);
  if (jobs.length === 0)
    return { ...fromResult(scene), lacking: said.some(({ isRuledOut }) => !isRuledOut) || undefined };
  return {
    text: [
      scene.say(
        `مهن قد تقترب مما ذكرت: ${scene.titles(jobs)}. ومقياس الميول يعطيك صورة أوسع.`,
        `Professions that may be close to what you describe: ${scene.titles(jobs)}. The interest scale gives a fuller picture.`,
      ),
    ],
    links: [...jobs, scene.page('scale')],
  };
}
