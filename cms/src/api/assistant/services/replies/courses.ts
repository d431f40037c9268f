// Courses and certificates, by their names, the skills that they teach and the professions that they serve.
import { listenerTo } from '../../../../domain/assistant/intents';
import { isFirm, isOrdinary } from '../../../../domain/assistant/mentions';
import { ANY_COURSE } from '../../../../domain/assistant/topics';
import type { Entry } from '../../../../platform/catalogue/definition';
import { findEntries } from '../../../../platform/search/live-index';
import type { Kind } from '../../../../shared/catalogue';
import type { Reply, Scene } from './scene';
import { CAREER, jobsOf, mainTarget } from './targets';

const SUGGESTED = 3;
/** Each costs three searches. */
const MOST_WORDS = 5;
const POINTS = { name: 3, certificate: 2, skill: 2, profession: 1 };

async function named(words: string, kind: Kind): Promise<Entry[]> {
  const { entries, approximate, nameFit } = await findEntries(words, kind);
  return approximate || nameFit === 0 ? [] : entries.slice(0, 1);
}

export async function courses(scene: Scene): Promise<Reply> {
  const { mentions, reading } = scene.asked;
  const isSubject = (token: (typeof reading.tokens)[number]): boolean =>
    token.word.length > 2 && !isOrdinary(token.word) && !listenerTo([token], reading.script)(ANY_COURSE);
  const words = reading.tokens
    .filter(isSubject)
    .slice(-MOST_WORDS)
    .map(({ typed }) => typed.replace(/(?<=...)تي$/, 'ة'));
  const target = mainTarget(scene, CAREER);
  const field = target?.mention && isFirm(target.mention) ? target.entry : undefined;

  const scores = new Map<Entry, number>();
  const count = (entries: Entry[], points: number): void => {
    for (const entry of entries) scores.set(entry, (scores.get(entry) ?? 0) + points);
  };
  const byName: Entry[] = [];
  const phrases = [words.join(' '), ...mentions.filter(isFirm).map(({ typed }) => typed), ...words];
  for (const query of new Set([...phrases, field ? scene.title(field) : ''].filter(Boolean))) {
    const ofName = await named(query, 'courses');
    byName.push(...ofName);
    count(ofName, POINTS.name);
    count(await named(query, 'certifications'), POINTS.certificate);
    for (const skill of await named(query, 'future-skills'))
      count(scene.linking('courses', 'futureSkills', skill), POINTS.skill);
  }
  for (const job of field ? jobsOf(scene, field).slice(0, 1) : [])
    for (const kind of ['courses', 'certifications'] as const)
      count(scene.linking(kind, 'jobs', job), POINTS.profession);
  // A word that no name has may still be a course's keyword.
  for (const { typed } of scores.size > 0 ? [] : reading.rest.filter(isSubject).slice(0, MOST_WORDS)) {
    const { entries, approximate } = await findEntries(typed, 'courses');
    if (!approximate && entries.length <= SUGGESTED) count(entries.slice(0, 1), POINTS.profession);
  }
  const ranked = [...scores].sort(([, a], [, b]) => b - a);
  const best = ranked
    .filter(([, score]) => 2 * score > (ranked[0]?.[1] ?? 0))
    .slice(0, SUGGESTED)
    .map(([entry]) => entry);
  if (best.length > 0) {
    const isNamed = best.some((entry) => byName.includes(entry)) || best[0]?.kind === 'certifications';
    const found = {
      text: [
        isNamed
          ? scene.say(`مما لدينا في ذلك: ${scene.titles(best)}.`, `We list: ${scene.titles(best)}.`)
          : scene.say(
              `أقرب ما لدينا: ${scene.titles(best)}. اقرأ محتواها، فقد لا تغطي كل ما تريد.`,
              `The closest we have: ${scene.titles(best)}. Read what it covers, which may not be all that you want.`,
            ),
      ],
      links: best,
    };
    return { ...found, links: [...best, scene.page('courses')], particular: isNamed ? found : undefined };
  }

  // Many unknown words are more likely chatter than a subject.
  const unknown = reading.rest.filter(isSubject).map(({ typed }) => typed);
  const lacking = (field && target?.mention?.typed) || (unknown.length <= 2 ? unknown.join(' ') : '');
  const examples = scene.catalogue.courses.entries.slice(0, SUGGESTED);
  return {
    text: [
      !lacking &&
        examples.length > 0 &&
        scene.say(`من دوراتنا: ${scene.titles(examples)}.`, `Our courses include ${scene.titles(examples)}.`),
      lacking && scene.say(`لم أجد دورة عن «${lacking}».`, `I found no course on “${lacking}”.`),
      scene.say(
        'في صفحة الدورات كل ما لدينا، ويمكنك تصفيته بالمهارة واللغة والمستوى. ماذا تريد أن تتعلم؟',
        'The courses page has all that we list, by skill, language and level. What would you like to learn?',
      ),
    ],
    links: [scene.page('courses'), ...(lacking ? [scene.page('advisors')] : examples)],
    isDeclined: lacking !== '',
    lacking: lacking || undefined,
  };
}
