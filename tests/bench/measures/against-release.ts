import { addAccounts } from '../accounts';
import type { Stage } from '../catalogues';
import { hasRelease, startRelease } from '../rivals/release';
import { type Figure, shown } from '../tools/figure';
import { middleOf, shownCost, visitCpu } from '../tools/visit-cpu';
import { twelvePageVisits } from '../visits/twelve-pages';

const NAME = 'CPU of a twelve-page visit';
const AT_MOST = 0.75;
const [WARM_UP, ROUNDS, VISITS] = [60, 3, 24];

export async function againstRelease(stage: Stage): Promise<Figure[]> {
  if (!hasRelease())
    return [{ name: NAME, measured: 'Skipped: the released version comes from a whole git clone' }];
  const release = await startRelease();
  try {
    const sides = [];
    for (const portal of [stage, release]) {
      const visit = twelvePageVisits(portal, await addAccounts(portal, WARM_UP + ROUNDS * VISITS));
      await visitCpu(portal.pids(), WARM_UP, visit);
      sides.push({ measure: () => visitCpu(portal.pids(), VISITS, visit), costs: [] });
    }
    for (let round = 0; round < ROUNDS; round += 1)
      for (const { measure, costs } of sides) costs.push(await measure());

    const [today, released] = sides.map(({ costs }) => middleOf(costs));
    const share = today.total / released.total;
    return [
      {
        name: NAME,
        measured: `${shown(share, 2)}× the release's (${shownCost(today)})`,
        target: { text: `at most ${AT_MOST}×`, met: share <= AT_MOST },
      },
      { name: `${NAME}, on version 0.1.0`, measured: shownCost(released) },
    ];
  } finally {
    await release.stop();
  }
}
