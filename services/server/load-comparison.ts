import type { Job, JobCard } from '@shared/jobs';
import { COMPARED_JOBS, MAX_LENGTH } from '@shared/limits';
import { listEntries } from '../catalogue';
import { dataOf, orNull } from '../cms';
import { getJob } from '../jobs';
import { textOf, valuesOf } from '../query';
import type { PageRequest } from './load-page';

const CANDIDATES = 6;

export interface Comparison {
  jobs: Job[];
  /** Why the link's list was shortened, if it was. */
  dropped: 'missing' | 'too-many' | null;
  searched: string;
  /** What could be added: the search's results, or else professions near those chosen. */
  candidates: JobCard[];
}

export async function loadComparison({ cms, query }: PageRequest): Promise<Comparison> {
  const asked = valuesOf(valuesOf(query.jobs).map((slug) => slug.toLowerCase()));
  const slugs = asked.slice(0, COMPARED_JOBS.max);
  const found = (await Promise.all(slugs.map((slug) => orNull(getJob(cms, slug))))).filter(
    (job) => job !== null,
  );
  // A former slug, or one in other letters, names the same profession.
  const jobs = [...new Map(found.map((job) => [job.slug, job])).values()];

  const searched = textOf(query.q).slice(0, MAX_LENGTH.query);
  const related = jobs.flatMap((job) => job.relatedJobs);
  const pool =
    searched || related.length === 0
      ? await dataOf(listEntries(cms, 'jobs', { q: searched || undefined }))
      : related;
  const candidates = [...new Map(pool.map((job) => [job.slug, job])).values()].filter(
    ({ slug }) => !jobs.some((job) => job.slug === slug),
  );

  const missing = found.length < slugs.length ? 'missing' : null;
  return {
    jobs,
    dropped: asked.length > slugs.length ? 'too-many' : missing,
    searched,
    candidates: candidates.slice(0, CANDIDATES),
  };
}
