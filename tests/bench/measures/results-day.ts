import { addAccounts } from '../accounts';
import type { Stage } from '../catalogues';
import { type Figure, shown } from '../tools/figure';
import { cpuMsEach } from '../tools/processes';
import { timedGet } from '../tools/timed';
import { middleOf, shownCost, visitCpu } from '../tools/visit-cpu';
import { fetchedByWorker, resultsDayInBrowser } from '../visits/in-browser';
import { resultsDayVisit } from '../visits/results-day';

const TARGET_MS = 140;
const [WARM_UP, ROUNDS, VISITS] = [80, 3, 30];
const FILE_ROUNDS = 10;

/** Gives a function that makes the next visit, as someone new. A failed request voids the run. */
export async function resultsDayVisits(stage: Stage, most: number) {
  const accounts = await addAccounts(stage, most);
  let made = 0;
  return async function visit() {
    const number = made++;
    const { failure, requests } = await resultsDayVisit(stage.url, accounts[number], { number });
    if (failure) throw new Error(failure);
    return requests;
  };
}

type Asked = { method: string; path: string };

const isFile = ({ path }: Asked) => /^\/_next\/static\/|^\/(?!api\/|_next\/)[^?]*\.\w+(\?|$)/.test(path);

function nameOf({ method, path }: Asked) {
  const { pathname, searchParams } = new URL(path, 'http://portal');
  searchParams.sort();
  return `${method} ${pathname}?${searchParams}`;
}

/** What one list has more often than the other. */
function beyond(one: Asked[], other: Asked[]) {
  const left = other.map(nameOf);
  return one.map(nameOf).filter((name) => !left.includes(name) || !left.splice(left.indexOf(name), 1));
}

/** What a first visit adds. In a cluster nginx answers for these. */
async function servingOf(stage: Stage, name: string, paths: string[]): Promise<Figure> {
  let bytes = 0;
  const ms = await cpuMsEach(stage.pids(), async () => {
    for (let round = 0; round < FILE_ROUNDS; round += 1)
      for (const path of paths) bytes += (await timedGet(stage.url + path)).bytes.length / FILE_ROUNDS;
    return FILE_ROUNDS;
  });
  return {
    name: `${name}, with nothing cached and no nginx`,
    measured: `${paths.length} requests, ${shown(bytes / 1000)} KB, ${shown(ms)} ms of CPU`,
  };
}

export async function resultsDay(stage: Stage): Promise<Figure[]> {
  const visit = await resultsDayVisits(stage, 1 + WARM_UP + ROUNDS * VISITS);
  const replayed = await visit();
  await visitCpu(stage.pids(), WARM_UP, visit);
  const costs = [];
  for (let round = 0; round < ROUNDS; round += 1) costs.push(await visitCpu(stage.pids(), VISITS, visit));
  const cost = middleOf(costs);

  const real = await resultsDayInBrowser(stage.url, (await addAccounts(stage, 1))[0]);
  const calls = real.filter((request) => !isFile(request));
  const differences = [
    ...beyond(calls, replayed).map((name) => `only Chromium sends ${name}`),
    ...beyond(replayed, calls).map((name) => `only the replay sends ${name}`),
  ];
  const files = [...new Set(real.filter(isFile).map(({ path }) => path))];

  return [
    {
      name: 'CPU of a results-day visit',
      measured: shownCost(cost),
      target: { text: `at most ${TARGET_MS} ms`, met: cost.total <= TARGET_MS },
    },
    {
      name: 'Its requests',
      measured: [`${replayed.length}, and ${calls.length} in Chromium`, ...differences].join('; '),
      target: { text: 'the same', met: differences.length === 0 },
    },
    await servingOf(stage, 'Its static files', files),
    await servingOf(stage, "The service worker's pages and files", await fetchedByWorker(stage.url)),
  ];
}
