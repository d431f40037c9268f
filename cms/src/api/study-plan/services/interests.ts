import { matchCandidates } from '../../../domain/matching';
import type { Catalogue } from '../../catalogue/services/collection';
import { candidatesOf } from '../../job/services/matches';
import { latestInterests } from '../../scale/services/attempts';
import type { JobFits } from './programmes';

/** From a signed-in person's latest interests result, or else the latest of the visitors' results named. */
export async function jobFitsFor(
  catalogue: Catalogue,
  userId: number | undefined,
  results: string[],
): Promise<JobFits> {
  if (userId === undefined && results.length === 0) return new Map();
  const owner = userId === undefined ? { userId: null, documentId: results } : { userId };
  const profile = (await latestInterests(owner))?.profile;
  const matches = profile ? matchCandidates(profile, candidatesOf(catalogue.jobs)) : [];
  return new Map(matches.map((match) => [match.candidate.entry.documentId, match]));
}
