import { mean } from 'simple-statistics';
import { matchCandidates } from '../../../domain/matching';
import { type Catalogue, derivedFrom } from '../../../platform/catalogue/collection';
import type { Entry } from '../../../platform/catalogue/definition';
import { candidatesOf } from '../../job';
import { latestGuestInterests, latestInterests, type Reader } from '../../scale';
import type { JobFits } from './programmes';

/** Only these can matter to a programme, and they are a few hundred among thousands. */
const linkedJobsOf = derivedFrom((catalogue: Catalogue) => {
  const linked = new Set(catalogue['academic-degrees'].entries.flatMap(({ links }) => links.jobs ?? []));
  return candidatesOf(catalogue.jobs).filter(({ entry }) => linked.has(entry.documentId));
});

/** From a signed-in person's latest interests result, or a visitor's. */
export async function jobFitsFor(
  catalogue: Catalogue,
  { viewerId, guestKey }: Reader,
  results: string[],
): Promise<JobFits> {
  const interests = await (viewerId === undefined
    ? latestGuestInterests(guestKey, results)
    : latestInterests({ userId: viewerId }));
  const profile = interests?.profile;
  const matches = profile ? matchCandidates(profile, linkedJobsOf(catalogue)) : [];
  return new Map(matches.map((match) => [match.candidate.entry.documentId, match]));
}

/** From 0 to 1. Its best profession counts for half, so that one stray match among many does not carry it. */
export function interestIn({ links }: Entry, fits: JobFits): number {
  const correlations = (links.jobs ?? []).map((job) => Math.max(0, fits.get(job)?.correlation ?? 0));
  return correlations.length > 0 ? (Math.max(...correlations) + mean(correlations)) / 2 : 0;
}
