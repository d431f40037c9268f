import type { Stage } from '../catalogues';
import { startBareNext } from '../rivals/bare-next';
import { type Figure, shown, sideBySide } from '../tools/figure';
import { cpuMsEach } from '../tools/processes';
import { wrk } from '../tools/wrk';

const AT_MOST = 8;

/** Counts the web app and the CMS together, compression included. */
export async function pageCpu(stage: Stage): Promise<Figure[]> {
  const bare = await startBareNext();
  try {
    const cost = (pids: number[], url: string, paths: string[]) => () =>
      cpuMsEach(pids, async () => (await wrk(url, paths, { connections: 4 })).requests);
    const professions = stage.slugs.map((slug) => `/jobs/${slug}`);
    const sides = {
      bare: cost([bare.pid()], bare.url, ['/']),
      '/jobs': cost(stage.pids(), stage.url, ['/jobs']),
      'a profession': cost(stage.pids(), stage.url, professions),
    };

    // V8 takes some hundreds of pages to optimise the code.
    for (const warmUp of [sides, sides, sides].flatMap(Object.values)) await warmUp();
    const { bare: floor, ...pages } = await sideBySide(sides);
    return Object.entries(pages).map(([page, ms]) => ({
      name: `Server CPU for ${page}`,
      measured: `${shown(ms / floor, 1)}× (${shown(ms, 1)} ms against ${shown(floor, 2)})`,
      target: { text: `at most ${AT_MOST}×`, met: ms / floor <= AT_MOST },
    }));
  } finally {
    await bare.stop();
  }
}
