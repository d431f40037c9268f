import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import everyday from '../support/everyday-queries.json';
import { sharedData } from '../support/shared-data';

/** Respelt ESCO titles, and everyday words. All differ, so none is answered from a cache. */
export function searchQueries() {
  const rows = readFileSync(sharedData('../cases/search-queries.tsv'), 'utf8').trim().split('\n');
  const respelt = rows.slice(1).map((row) => row.split('\t')[1]);
  return [...new Set([...respelt, ...everyday.flatMap(({ queries }) => queries)])];
}

/** Six scores of 0 to 9, as the tendencies scale gives them. */
export function interestScores(count: number) {
  const scores = fc.array(fc.nat(9), { minLength: 6, maxLength: 6 }).map(String);
  return [...new Set(fc.sample(scores, { numRuns: count, seed: 1, unbiased: true }))];
}
