import { setTimeout as sleep } from 'node:timers/promises';
import { type Cluster, startCluster } from '../../support/cluster';
import { scrape } from '../../support/metrics';
import { familyCpuMs } from '../../support/process-family';
import { addAccounts } from '../accounts';
import { type Figure, median, percentile, shown } from '../tools/figure';
import { atRate } from '../tools/timed';
import type { Sent } from '../visits/phone';
import { resultsDayVisit } from '../visits/results-day';
import { type Accounts, differences, partsOf, startVisits } from './cluster-failures';

const STUDENTS_AN_HOUR = 50_000;
/** Students do not arrive evenly, and a process may be down, so half of the cores are left free. */
const MOST_LOAD = 0.5;
const AT_ONCE = 8;
const SECONDS = { warming: 30, measured: 20, down: 2, settling: 3 };
/** More than any part gets through. */
const ACCOUNTS = 3000;
const OVERLOAD = { times: 4, seconds: 20, leastASecond: 15 };

const spread = (requests: Sent[]) => {
  const times = requests.map(({ ms }) => ms);
  return `median ${shown(median(times) ?? 0)} ms, p95 ${shown(percentile(times, 0.95) ?? 0)} ms`;
};

async function visitFor(cluster: Cluster, accounts: Accounts, seconds: number) {
  const load = startVisits(cluster, accounts, AT_ONCE);
  await sleep(seconds * 1000);
  const visits = await load.stop();
  const failed = visits.flatMap(({ requests }) => requests).find(({ status }) => !status || status >= 400);
  if (failed) throw new Error(`With nothing wrong, ${failed.path} answered ${failed.status}.`);
  return visits;
}

async function cost(cluster: Cluster) {
  const { web, cms, postgres, redis, nginx } = cluster;
  const parts = { web, CMS: cms, PostgreSQL: [postgres], Redis: [redis], nginx: [nginx] };
  const spent = () => Object.values(parts).map((part) => part.map(({ pid }) => familyCpuMs(pid())));
  const accounts = await addAccounts(cluster.front, ACCOUNTS);
  await visitFor(cluster, accounts, SECONDS.warming);
  const [before, start] = [spent(), performance.now()];
  const visits = await visitFor(cluster, accounts, SECONDS.measured);
  const visitsASecond = (visits.length * 1000) / (performance.now() - start);
  const each = spent().map((part, at) => part.map((ms, index) => (ms - before[at][index]) / visits.length));

  const total = each.flat().reduce((sum, ms) => sum + ms);
  const busy = (total / 1000) * (STUDENTS_AN_HOUR / 3600);
  const byPart = Object.keys(parts).map(
    (name, at) => `${name} ${each[at].map((ms) => shown(ms, 1)).join(' + ')}`,
  );
  const figures: Figure[] = [
    { name: 'Cluster: CPU of a results-day visit', measured: `${shown(total)} ms: ${byPart.join(', ')}` },
    {
      name: `Cluster: ${AT_ONCE} visits at once`,
      measured: `${shown(visitsASecond, 1)} visits a second; a request's ${spread(visits.flatMap(({ requests }) => requests))}`,
    },
    {
      name: `Cluster: cores for ${shown(STUDENTS_AN_HOUR)} students in one hour`,
      measured: `${shown(busy, 1)} kept busy, so ${Math.ceil(busy / MOST_LOAD)} to stay under half load`,
    },
  ];
  return { figures, visitsASecond };
}

async function kills(cluster: Cluster): Promise<Figure[]> {
  const load = startVisits(cluster, await addAccounts(cluster.front, ACCOUNTS), AT_ONCE);
  await sleep(SECONDS.settling * 1000);
  for (const part of Object.values(partsOf(cluster))) {
    await part.kill();
    await sleep(SECONDS.down * 1000);
    await part.start();
    await Promise.all([load.progress(AT_ONCE), sleep(SECONDS.settling * 1000)]);
  }
  const visits = await load.stop();
  const failures = visits.map(({ failure }) => failure).filter(Boolean);
  const wrong = await differences(cluster, visits);
  const repeated = visits
    .flatMap(({ requests }) => requests)
    .filter(({ status }) => !status || status >= 400);
  for (const problem of [...failures, ...wrong]) console.error(problem);
  return [
    {
      name: `Cluster: ${Object.keys(partsOf(cluster)).join(', ')} killed in turn`,
      measured: `${visits.length} visits, ${repeated.length} requests sent again, ${failures.length} visits stranded, ${wrong.length} things lost or doubled`,
      target: { text: 'none stranded, lost or doubled', met: failures.length + wrong.length === 0 },
    },
  ];
}

/** Students arrive on the clock. One who is turned away leaves, since the later arrivals stand for their next tries. */
async function overload(cluster: Cluster, visitsASecond: number): Promise<Figure[]> {
  const perSecond = Math.max(OVERLOAD.leastASecond, Math.ceil(OVERLOAD.times * visitsASecond));
  const accounts = await addAccounts(cluster.front, perSecond * OVERLOAD.seconds);
  const askHealth = async () => {
    const reply = await fetch(`${cluster.front.url}/api/health`);
    await Promise.all([reply.text(), ...Object.values(cluster.metrics).flat().map(scrape)]);
    return reply.ok;
  };
  const waits: (string | undefined)[] = [];
  const retry = ({ retryAfter }: { retryAfter?: string }) => !waits.push(retryAfter);
  const [visits, checks] = await Promise.all([
    atRate(perSecond, OVERLOAD.seconds, async (index) => ({
      ...(await resultsDayVisit(cluster.front.url, accounts[index], { number: index, retry })),
      userId: accounts[index].id,
    })),
    atRate(1, OVERLOAD.seconds, askHealth),
  ]);

  // A visit opens the sign-in page and signs in. After its logout, it opens that page as a newcomer again.
  const admitted = visits.filter(({ requests }) => requests[1]?.status === 200);
  const inside = admitted
    .flatMap(({ requests }) => requests.slice(2))
    .filter(({ path }) => path !== '/signin');
  const failedInside = inside.filter(({ status }) => !status || status >= 400);
  const refusals = visits.filter((visit) => !admitted.includes(visit)).map(({ requests }) => requests.at(-1));
  const wrong = await differences(cluster, visits);
  for (const problem of [...failedInside, ...wrong].slice(0, 10)) console.error(problem);
  return [
    {
      name: `Cluster: ${perSecond} students a second, ${shown(perSecond / visitsASecond)} times its capacity, for ${OVERLOAD.seconds} s`,
      measured: `${refusals.length} of ${visits.length} turned away, after a ${spread(refusals)}; ${checks.filter(Boolean).length} of ${checks.length} health checks and scrapes answered`,
      target: {
        text: '503 with Retry-After, p95 under a second',
        met:
          refusals.length > 0 &&
          refusals.every(({ status }) => status === 503) &&
          waits.every(Boolean) &&
          checks.every(Boolean) &&
          percentile(
            refusals.map(({ ms }) => ms),
            0.95,
          ) < 1000,
      },
    },
    {
      name: 'Cluster: those who were in meanwhile',
      measured: `${admitted.length} students, ${failedInside.length} of ${shown(inside.length)} requests failed, ${spread(inside)}`,
      target: { text: 'none fails', met: failedInside.length + wrong.length === 0 },
    },
  ];
}

export async function clusterUnderLoad(): Promise<Figure[]> {
  const cluster = await startCluster({ withModel: false });
  try {
    const { figures, visitsASecond } = await cost(cluster);
    return [...figures, ...(await kills(cluster)), ...(await overload(cluster, visitsASecond))];
  } finally {
    await cluster.stop();
  }
}
