// The professions nearest to a title that the portal lacks, or to one that it has.
import { isOrdinary, type Mention } from '../../../../domain/assistant/mentions';
import { roleOf } from '../../../../domain/assistant/roles';
import { stem, wordsOf } from '../../../../domain/search/words';
import { type Collection, derivedFrom } from '../../../../platform/catalogue/collection';
import type { Entry } from '../../../../platform/catalogue/definition';
import { toDetail } from '../../../../platform/catalogue/present';
import { valuesOf } from '../../../../platform/search/documents';
import { findEntries } from '../../../../platform/search/live-index';
import { movesFrom } from '../../../next-career';
import type { Scene } from './scene';

const POINTS = { inName: 2, inKeywords: 1, sameRole: 1.5 };
/** A word that more professions share than this tells none of them apart. */
const MOST_SHARING = 5;

/** "Environment" and "environmental" are one word here, as are بيئة and بيئي. */
const keyOf = (word: string): string => stem(word).replace(/(?<=...)(?:ي|al|ing)$/, '');

const keysIn = (job: Entry, fields: string[]): Set<string> =>
  new Set(valuesOf(job, fields).flatMap(wordsOf).map(keyOf));

const tellingKeys = (title: string): string[] =>
  wordsOf(title)
    .filter((word) => !roleOf(word) && !isOrdinary(word))
    .map(keyOf);

/** Imported professions are left to search. */
const starterJobs = derivedFrom(({ entries }: Collection) =>
  entries
    .filter(({ versions }) => ((versions.ar ?? versions.en)?.source ?? 'darbi') === 'darbi')
    .map((job) => ({
      job,
      names: keysIn(job, ['title', 'alternativeTitles']),
      keywords: keysIn(job, ['keywords']),
    })),
);

/** The role of a title such as "port inspector". One such as "theatre nurse" has a profession in its place. */
export function roleIn({ typed }: Mention): string | undefined {
  const words = wordsOf(typed);
  return [words[0], words.at(-1)].map((word) => roleOf(word ?? '')?.stem).find(Boolean);
}

/** A shared role is not enough: a driving instructor is nothing like a gym instructor. */
export function nearestJob(scene: Scene, mention: Mention): Entry | undefined {
  const jobs = starterJobs(scene.catalogue.jobs);
  const role = keyOf(roleIn(mention) ?? '');
  const telling = tellingKeys(mention.typed);
  const isRare = (key: string): boolean =>
    jobs.filter(({ names, keywords }) => names.has(key) || keywords.has(key)).length <= MOST_SHARING;
  const rare = telling.filter(isRare);
  const scored = jobs.map(({ job, names, keywords }) => {
    const isSameRole = names.has(role);
    const points = (isSameRole ? telling : rare).reduce(
      (sum, key) => sum + (names.has(key) ? POINTS.inName : Number(keywords.has(key)) * POINTS.inKeywords),
      0,
    );
    return { job, points: points && points + Number(isSameRole) * POINTS.sameRole };
  });
  return scored.filter(({ points }) => points > 0).sort((a, b) => b.points - a.points)[0]?.job;
}

/** A profession with all of the title's telling words among its names. Search alone would take سياقة for a slip of لياقة. */
export async function searchedTitle(title: string): Promise<Entry | undefined> {
  const [job] = (await findEntries(title, 'jobs')).entries;
  const names = job && keysIn(job, ['title', 'alternativeTitles', 'escoTitles', 'repeatTitles']);
  return names && tellingKeys(title).every((key) => names.has(key)) ? job : undefined;
}

export const isRated = (scene: Scene, job: Entry): boolean =>
  toDetail(scene.catalogue, job as Entry<'jobs'>, scene.locale).isRated;

export function nextCareers(scene: Scene, from: Entry): Entry[] {
  if (!isRated(scene, from)) return [];
  const { data } = movesFrom(scene.catalogue, {
    from: [from.slug],
    locale: scene.locale,
    page: 1,
    pageSize: 3,
  });
  return data.flatMap(({ job }) => scene.entry('jobs', job.slug) ?? []);
}
