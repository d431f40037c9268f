import { Server } from 'node:net';
import { performance } from 'node:perf_hooks';
import { PassThrough } from 'node:stream';
import fc from 'fast-check';
import { retriesAfter, retryDelay } from '@shared/requests';
import { type Caller, Capacity } from '../../../cms/src/platform/http/capacity';
import { Line } from '../../../cms/src/platform/http/line';
import { turns } from '../../../cms/src/platform/http/turns';
import { routeNamer } from '../../../scripts/web/route-names';

beforeEach(() => {
  // The process looks idle throughout.
  jest.spyOn(performance, 'eventLoopUtilization').mockReturnValue({ active: 0, idle: 0, utilization: 0 });
  jest.useFakeTimers({ doNotFake: ['performance'] });
});
afterEach(() => void jest.useRealTimers().restoreAllMocks());

const pass = (ms = 0) => jest.advanceTimersByTimeAsync(ms);

/** A process whose requests end only when `finish` says so, or after the longest turn of two seconds. */
function portal(isHeldUp = true) {
  const warn = jest.fn();
  const capacity = new Capacity({ places: 6, reserved: 2, isHeldUp: () => isHeldUp, warn });
  const { admit, take } = turns({ atOnce: 4, share: 1 }, capacity);
  const [started, replies]: [Caller[], PassThrough[]] = [[], []];
  /** Gives the refusal, if there is one. */
  function ask(caller: Caller) {
    try {
      admit(caller);
    } catch (refusal) {
      return refusal;
    }
    const reply = new PassThrough();
    void take(caller, reply, async () => void [started.push(caller), replies.push(reply)]);
    return undefined;
  }
  async function crowd(count: number, callerOf = (index: number): Caller => ({ address: `n${index}` })) {
    const refusals = Array.from({ length: count }, (_, index) => ask(callerOf(index))).filter(Boolean);
    await pass();
    return refusals;
  }
  async function finish(count: number) {
    for (let done = 0; done < count && replies.length > 0; done++) {
      replies.shift().destroy();
      await pass();
    }
  }
  return { capacity, warn, started, ask, crowd, finish };
}

const insider = (index: number): Caller => ({ address: `i${index}`, session: `s${index}` });

test('once a crowd has waited, newcomers are told when to return, insiders go in, and it ends with the crowd', async () => {
  const { capacity, warn, started, ask, crowd, finish } = portal();
  expect(await crowd(40)).toEqual([]);
  await pass(1001);
  const refusals = await crowd(200);
  const waits = refusals.map(({ details }) => details.retryAfter);
  expect([refusals.length, refusals[0].code, refusals[0].status]).toEqual([200, 'busy', 503]);
  expect([Math.min(...waits) >= 5, Math.max(...waits) <= 15, new Set(waits).size > 3]).toEqual([
    true,
    true,
    true,
  ]);
  expect(warn).toHaveBeenCalledTimes(1);

  expect(await crowd(1, insider)).toEqual([]);
  expect(started.at(-1)).toEqual(insider(0));
  await finish(41);
  expect(started).toHaveLength(41);
  expect(ask({ address: 'later' })).toBeUndefined();
  expect(capacity.refused).toEqual({ insider: 0, newcomer: 200 });
});

test('a sudden rush is stopped sooner', async () => {
  const { ask, crowd } = portal();
  await crowd(140);
  await pass(251);
  expect(ask({ address: 'next' })).toMatchObject({ code: 'busy' });
});

test('newcomers are refused as soon as insiders wait, and insiders only after five seconds', async () => {
  const { ask, crowd } = portal();
  await crowd(60, insider);
  await pass(301);
  expect([ask({ address: 'new' })?.code, ask(insider(60))]).toEqual(['busy', undefined]);
  await pass(4700);
  expect(ask(insider(61))).toMatchObject({ code: 'busy' });
});

test('a few signed-in people who wait close the door, but not a class at one address', async () => {
  const [apart, together] = [portal(), portal()];
  await apart.crowd(14, insider);
  await together.crowd(6, insider);
  await together.crowd(40, (index) => ({ address: 'school', session: `pupil${index}` }));
  await pass(301);
  expect([apart, together].map(({ ask }) => ask({ address: 'new' })?.code)).toEqual(['busy', undefined]);
});

test('a school of 500 is not refused however slow the machine, nor is anyone else because of it', async () => {
  const { capacity, ask, crowd } = portal();
  await crowd(250, () => ({ address: 'school' }));
  await pass(30_000);
  expect(await crowd(250, () => ({ address: 'school' }))).toEqual([]);
  expect(ask({ address: 'home' })).toBeUndefined();
  expect(capacity.waitingAtAddresses).toBeGreaterThan(400);
});

test('a flood from one address is refused there alone, and a signed-in neighbour passes it', async () => {
  const { started, ask, crowd, finish } = portal();
  await crowd(700, () => ({ address: 'school' }));
  await pass(1001);
  expect(ask({ address: 'school' })).toMatchObject({ code: 'busy' });
  const neighbour = { address: 'school', session: 'hers' };
  expect(ask(neighbour)).toBeUndefined();
  await finish(1);
  expect(started.at(-1)).toBe(neighbour);
  expect(ask({ address: 'home' })).toBeUndefined();
});

test('one session buys only a browser’s worth of places', async () => {
  const { crowd } = portal();
  await crowd(40);
  await pass(1001);
  expect(await crowd(100, (index) => ({ address: `a${index}`, session: 'one' }))).toHaveLength(84);
});

test('requests that wait for slow lines, in an idle process, are no crowd', async () => {
  const { ask, crowd } = portal(false);
  await crowd(40);
  await pass(1001);
  expect(ask({ address: 'next' })).toBeUndefined();
});

test('no turn starts until the connections that are waiting have been accepted', async () => {
  jest.useRealTimers();
  jest.spyOn(Date, 'now').mockReturnValue(0);
  const [{ capacity }, server] = [portal(), new Server()];
  capacity.acceptFirst(server);
  let waiting = 20;
  (function acceptOne() {
    server.emit('connection');
    if (--waiting > 0) setImmediate(acceptOne);
  })();
  await capacity.hold('a', { rank: 'insider', size: 1 }, async () => expect(waiting).toBe(0));
});

test('a line never overfills its places, serves each rank in order, and leaves nobody waiting', async () => {
  const ticket = fc.record({ rank: fc.constantFrom('insider', 'newcomer'), size: fc.constantFrom(1, 4) });
  await fc.assert(
    fc.asyncProperty(fc.array(ticket, { maxLength: 40 }), async (tickets) => {
      const line = new Line(10, 2);
      const taken = { insider: 0, newcomer: 0 };
      const last = { insider: -1, newcomer: -1 };
      const serve = ({ rank, size }, index: number) =>
        line.hold({ rank, size }, async () => {
          taken[rank] += size;
          expect([
            taken.newcomer <= 8,
            taken.insider + taken.newcomer <= 10,
            index > last[rank],
          ]).not.toContain(false);
          last[rank] = index;
          await Promise.resolve();
          taken[rank] -= size;
        });
      await Promise.all(tickets.map(serve));
    }),
    { seed: 1 },
  );
});

test('a newcomer who was let into the line gets every fourth turn', async () => {
  const line = new Line(1);
  let order = '';
  const ranks = ['insider', 'newcomer', 'newcomer', ...Array(8).fill('insider')];
  await Promise.all(ranks.map((rank) => line.hold({ rank, size: 1 }, async () => (order += rank[0]))));
  expect(order).toBe('iiiiniiinii');
});

test('a browser waits as long as it was told, and keeps trying through a crowd', () => {
  const delay = retryDelay(0, { code: 'busy', details: { retryAfter: 7 } });
  expect([delay >= 7000, delay < 8000, retryDelay(1, new Error())]).toEqual([true, true, 1000]);
  expect([retriesAfter({ code: 'busy' }), retriesAfter({ code: 'timeout' })]).toEqual([30, 3]);
});

test.each([
  ['/', '/'],
  ['/en?q=secret', '/'],
  ['/en/jobs/pharmacist', '/jobs/[slug]'],
  ['/jobs/compare', '/jobs/compare'],
  ['/_next/data/build/ar/jobs.json?page=2', '/jobs'],
  ['/_next/data/build/en.json', '/'],
  ['/api/users/me', 'cms'],
  ['/engineering', 'none'],
  ['/jobs/a/b', 'none'],
])('%s is counted as %s', (url, route) => {
  const files = ['_app', '[...unknown]', 'index', 'jobs/[slug]', 'jobs/compare', 'jobs/index'];
  expect(routeNamer(['jobs', ...files.map((file) => `${file}.tsx`)])(url)).toBe(route);
});
