import { get } from 'node:http';
import { buffer } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';

/** The reply as it is sent to a browser, still compressed, and how long its last byte took. */
export function timedGet(url: string, headers = {}) {
  const start = performance.now();
  return new Promise<{ ms: number; bytes: Buffer }>((resolve, reject) => {
    get(url, { headers: { 'Accept-Encoding': 'gzip', ...headers } }, async (reply) => {
      const bytes = await buffer(reply);
      if (reply.statusCode === 200) resolve({ ms: performance.now() - start, bytes });
      else reject(new Error(`${url} answered ${reply.statusCode}`));
    }).on('error', reject);
  });
}

/** Starts `work` on the clock, whether or not the last has ended, as arriving people do. */
export const atRate = <Result>(
  perSecond: number,
  seconds: number,
  work: (index: number) => Promise<Result>,
) =>
  Promise.all(
    Array.from({ length: perSecond * seconds }, (_, index) =>
      sleep((index * 1000) / perSecond).then(() => work(index)),
    ),
  );
