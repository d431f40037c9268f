import { AsyncLocalStorage } from 'node:async_hooks';
import type { IncomingMessage } from 'node:http';
import { performance } from 'node:perf_hooks';
import { PassThrough } from 'node:stream';
import fc from 'fast-check';
import { Capacity } from '../../../cms/src/platform/http/capacity';
import { addressOf, networkOf } from '../../../cms/src/platform/http/forwarding';
import { pace } from '../../../cms/src/platform/http/pace';
import { noteVisit, turns } from '../../../cms/src/platform/http/turns';

const mockWaits: number[] = [];
jest.mock('node:timers/promises', () => ({ setTimeout: async (ms: number) => void mockWaits.push(ms) }));

const roomy = () => new Capacity({ places: 100, reserved: 0, warn: jest.fn() });

/** The milliseconds that the process has worked. */
let active = 0;

beforeEach(() => {
  jest
    .spyOn(performance, 'eventLoopUtilization')
    .mockImplementation(() => ({ active, idle: 0, utilization: 1 }));
  mockWaits.length = 0;
  jest.useFakeTimers({ doNotFake: ['performance'] });
});
afterEach(() => void jest.useRealTimers().restoreAllMocks());

test.each([
  ['203.0.113.9', false, '192.0.2.1'],
  ['198.51.100.7, 203.0.113.9', true, '203.0.113.9'],
  ['203.0.113.9:4711', true, '203.0.113.9'],
  ['[2001:db8::1]:4711', true, '2001:db8::1'],
  ['no address', true, '192.0.2.1'],
  [undefined, true, '192.0.2.1'],
])('X-Forwarded-For %j, believed: %s, is %s', (header, believed, address) => {
  const request = { headers: { 'x-forwarded-for': header }, socket: { remoteAddress: '192.0.2.1' } };
  expect(addressOf(request as unknown as IncomingMessage, believed)).toBe(address);
});

test.each([
  ['2001:DB8:0:0001:a:b:c:d', '2001:db8:0:1::/64'],
  ['2001:db8::1', '2001:db8:0:0::/64'],
  ['fe80::1%eth0', 'fe80:0:0:0::/64'],
  ['::1', '0:0:0:0::/64'],
  ['::ffff:192.0.2.1', '192.0.2.1'],
  ['192.0.2.1', '192.0.2.1'],
])('%s counts as %s', (address, network) => expect(networkOf(address)).toBe(network));

test('IPv6 addresses count together exactly when their first halves are the same', () => {
  const group = fc.constantFrom('0', '1', 'ffff');
  const half = fc.array(group, { minLength: 3, maxLength: 3 }).map((groups) => groups.join(':'));
  fc.assert(
    fc.property(half, half, half, half, (a, b, c, d) => {
      expect(networkOf(`2001:${a}:1:${c}`) === networkOf(`2001:${b}:0:${d}`)).toBe(a === b);
    }),
    { seed: 1 },
  );
});

test('past its burst a client waits ever longer, is then refused, and recovers, while another never waits', async () => {
  const keepPace = pace({ burst: 3, perSecond: 0.2 });
  for (let count = 0; count < 7; count++) await keepPace('busy');
  await expect(keepPace('busy')).rejects.toMatchObject({ code: 'too-many-requests' });
  await keepPace('other');
  jest.advanceTimersByTime(25_000);
  await keepPace('busy');
  expect(mockWaits).toEqual([5000, 10_000, 15_000, 20_000]);
});

test('one address’s queue holds up no other, and each turn runs in its own request’s context', async () => {
  const { take } = turns({ atOnce: 2, share: 1 }, roomy());
  const context = new AsyncLocalStorage<string>();
  const started = [];
  const ask = (address: string, name: string) =>
    context.run(name, () =>
      take({ address }, new PassThrough(), async () => void started.push(context.getStore())),
    );
  for (const name of ['a', 'b', 'c']) void ask('busy', name);
  void ask('other', 'd');
  await jest.advanceTimersByTimeAsync(0);
  expect(started).toEqual(['a', 'b', 'd']);
  active += 250;
  await jest.advanceTimersByTimeAsync(250);
  expect(started).toHaveLength(3);
  // No reply has ended, but the process is idle: they wait for something outside.
  await jest.advanceTimersByTimeAsync(250);
  expect(started).toEqual(['a', 'b', 'd', 'c']);
});

test('an address that takes more than its share rests, but only while others are there', async () => {
  const { take } = turns({ atOnce: 1, share: 1 / 4 }, roomy());
  async function work(times: number) {
    for (let count = 0; count < times; count++) {
      noteVisit('busy');
      const reply = new PassThrough();
      await take({ address: 'busy' }, reply, async () => {
        reply.destroy();
        active += 100;
        jest.advanceTimersByTime(100);
      });
      await jest.advanceTimersByTimeAsync(0);
    }
  }
  await work(20);
  noteVisit('other');
  await work(4);
  expect(mockWaits).toEqual([]);
  await work(2);
  expect(mockWaits).toEqual([200, 500]);
});

test('nothing is done for a sender who has left the queue', async () => {
  const work = jest.fn();
  await turns({ atOnce: 1, share: 1 }, roomy()).take({ address: 'gone' }, new PassThrough().destroy(), work);
  expect(work).not.toHaveBeenCalled();
});
