import { setMaxListeners } from 'node:events';
import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { AUTH_COOKIE } from '@shared/accounts';
import { addAccounts } from '../../bench/accounts';
import { differences, partsOf, startVisits } from '../../bench/measures/cluster-failures';
import { ApiClient } from '../../support/api';
import { sendFrom, uniqueAddress } from '../../support/clients';
import type { Cluster } from '../../support/cluster';
import { scrape } from '../../support/metrics';
import { createUser } from '../../support/people';
import { waitFor } from '../../support/wait';

const sumOf = async (urls: string[], series: string) =>
  (await Promise.all(urls.map(scrape))).reduce((sum, found) => sum + (found[series] ?? 0), 0);

export function testCrowds(cluster: () => Cluster) {
  test('each process counts requests by pattern on its private port, and on no other', async () => {
    const { front, metrics } = cluster();
    const visitor = new ApiClient(front);
    await visitor.get('/en/jobs/a-private-word?q=another');
    const counted = (route: string) =>
      `darbi_request_duration_seconds_count{method="GET",route="${route}",status="404"}`;
    expect(await sumOf(metrics.web, counted('/jobs/[slug]'))).toBeGreaterThan(0);
    expect(await sumOf(metrics.cms, counted('/jobs/:slug'))).toBeGreaterThan(0);

    const [web, cms] = [await scrape(metrics.web[0]), await scrape(metrics.cms[0])];
    for (const found of [web, cms]) {
      expect(Object.keys(found).join()).not.toMatch(/private-word|another/);
      expect(found.process_resident_memory_bytes).toBeGreaterThan(0);
      expect(found).toHaveProperty('nodejs_eventloop_lag_p99_seconds');
    }
    expect(cms).toMatchObject({ darbi_database_up: 1, darbi_redis_up: 1 });
    expect(
      cms['darbi_database_pool{state="used"}'] + cms['darbi_database_pool{state="free"}'],
    ).toBeGreaterThan(0);
    for (const name of ['outbox_mails', 'outbox_oldest_seconds', 'open_sockets'])
      expect(cms[`darbi_${name}`]).toBeGreaterThanOrEqual(0);
    for (const path of ['/metrics', '/api/metrics']) expect((await visitor.get(path)).status).toBe(404);
  });

  test('crowded web processes turn newcomers away through nginx, and let in a live session only', async () => {
    const { front, metrics, nginx } = cluster();
    const { token } = await createUser({ firstname: 'Alreadyin' }, front);
    const leave = new AbortController();
    setMaxListeners(0, leave.signal);
    const open = (path: string, cookie = '') =>
      sendFrom(uniqueAddress(), front.url + path, undefined, { cookie }, leave.signal);
    const as = (value: string) => `${AUTH_COOKIE}=${value}`;
    const refusals = () => sumOf(metrics.web, 'darbi_refusals_total{who="newcomer"}');

    let page = 0;
    // Each request is for a page of its own, which no cache has.
    async function keepAsking() {
      while (!leave.signal.aborted) {
        const reply = await open(`/jobs?crowd=${page++}`).catch(() => undefined);
        if (reply?.status !== 200) await sleep(500);
      }
    }
    const refused = (cookie?: string) =>
      waitFor('a refusal', async () => {
        const path = `/en/jobs?crowd=${page++}`;
        const reply = await open(path, cookie);
        return reply.status === 503 && { ...reply, path };
      });

    const crowd = Array.from({ length: 400 }, keepAsking);
    let refusal;
    try {
      await waitFor('the crowd to be felt', refusals);
      refusal = await refused();
      expect(refusal.body).toContain('Many people are here');
      expect(refusal.headers.refresh).toBe(refusal.headers['retry-after']);
      const [own, icon, health] = await Promise.all([
        open('/jobs', as(token)),
        open('/favicon.svg'),
        open('/api/health'),
      ]);
      expect([own.status, icon.status, health.status]).toEqual([200, 200, 200]);
      expect(own.body).toContain('Alreadyin');
      await refused(as(token.replace(/[^.]+$/, 'a'.repeat(43))));
    } finally {
      leave.abort();
      await Promise.all(crowd);
    }

    await waitFor(
      'the crowd to pass',
      async () => !(await sumOf(metrics.web, 'darbi_waiting_requests{line="newcomer"}')),
    );
    expect((await new ApiClient(front).get(refusal.path)).status).toBe(200);
    // A request that nginx gave to a second process has both addresses in its line.
    expect(readFileSync(nginx.logFile, 'utf8')).not.toMatch(/"status":503,.*"upstream":"([^"]*,|web)/);
  }, 180_000);

  test('results-day visits outlast the killing of a web process, PostgreSQL and nginx', async () => {
    cluster().model.says('Start with the programmes that your marks open.');
    const parts = partsOf(cluster());
    const load = startVisits(cluster(), await addAccounts(cluster().front, 200), 3);
    let visits;
    try {
      await load.progress(1);
      for (const part of [parts['a web process'], parts.PostgreSQL, parts.nginx]) {
        await part.kill();
        await part.start();
        await load.progress(1);
      }
    } finally {
      visits = await load.stop();
    }
    expect(visits.map(({ failure }) => failure).filter(Boolean)).toEqual([]);
    expect(await differences(cluster(), visits)).toEqual([]);
  }, 180_000);
}
