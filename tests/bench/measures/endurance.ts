import { repeat } from '../../support/clients';
import { addAccounts } from '../accounts';
import type { Stage } from '../catalogues';
import { type Figure, median, percentile, shown } from '../tools/figure';
import { childrenOf, familyMegabytes, megabytes, sum } from '../tools/processes';
import { twelvePageVisits } from '../visits/twelve-pages';
import { resultsDayVisits } from './results-day';

const MINUTES = 10;
const STUDENTS_AT_ONCE = 4;
const LIMIT_MB = 644;
const LEVEL_WITHIN = 0.05;
/** Each results-day visit needs a new account. This is far more than four students at once can use. */
const MOST_VISITS = 15_000;

/** Both visits in turn, without pause. Memory is level when the last fifth of the run is within 5% of the middle fifth. */
export async function endurance(stage: Stage): Promise<Figure[]> {
  const twelvePages = twelvePageVisits(stage, await addAccounts(stage, 500));
  const resultsDay = await resultsDayVisits(stage, MOST_VISITS);
  const [memory, times]: number[][] = [[], []];
  let visits = 0;

  const end = Date.now() + MINUTES * 60_000;
  async function student() {
    for (; Date.now() < end; visits += 2) {
      times.push(...(await twelvePages()));
      await resultsDay();
    }
  }
  const sampling = setInterval(() => memory.push(familyMegabytes(stage.pids())), 2000);
  await repeat(STUDENTS_AT_ONCE, student).finally(() => clearInterval(sampling));

  const fifth = (index: number) =>
    median(memory.slice((memory.length * index) / 5, (memory.length * (index + 1)) / 5));
  const [middle, last, peak] = [fifth(2), fifth(4), Math.max(...memory)];
  const [cms, web] = stage.pids();
  return [
    {
      name: `Memory after ${MINUTES} minutes of load`,
      measured: `${shown(last)} MB (${shown(middle)} halfway, ${shown(peak)} at most)`,
      target: {
        text: `at most ${LIMIT_MB} MB, and level`,
        met: last <= LIMIT_MB && last <= middle * (1 + LEVEL_WITHIN),
      },
    },
    {
      name: 'Memory at its end',
      measured: `web ${shown(megabytes(web))} MB, CMS ${shown(megabytes(cms))}, PDF worker ${shown(sum(childrenOf(cms).map(megabytes)))}`,
    },
    {
      name: 'Signed-in visits meanwhile',
      measured: `${shown(visits / MINUTES)} a minute, page p95 ${shown(percentile(times, 0.95))} ms`,
    },
  ];
}
