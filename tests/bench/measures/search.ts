import type { Stage } from '../catalogues';
import { interestScores, searchQueries } from '../questions';
import { type Figure, percentile, shown } from '../tools/figure';
import { timedGet } from '../tools/timed';

const LIMIT_MS = 30;
const GROWTH = 10;

/** The first catalogue's figures, which the larger one is held against. */
const baseline: Record<string, number> = {};

export async function searchAndMatching({ cmsUrl }: Stage): Promise<Figure[]> {
  const calls = {
    Search: searchQueries().map((q) => `/api/search?q=${encodeURIComponent(q)}`),
    Matching: interestScores(500).map((scores) => `/api/jobs/matches?scores=${scores}`),
  };
  const figures: Figure[] = [];
  for (const [name, paths] of Object.entries(calls)) {
    const times = [];
    for (const path of paths) times.push((await timedGet(cmsUrl + path)).ms);
    const p95 = percentile(times, 0.95);
    const before = baseline[name];
    baseline[name] ??= p95;
    figures.push({
      name: `${name} p95`,
      measured: before ? `${shown(p95 / before, 1)}× (${shown(p95, 1)} ms)` : `${shown(p95, 1)} ms`,
      target: before
        ? { text: `at most ${GROWTH}×`, met: p95 / before <= GROWTH }
        : { text: `at most ${LIMIT_MS} ms`, met: p95 <= LIMIT_MS },
    });
  }
  return figures;
}
