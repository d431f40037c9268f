import { median } from '../tools/figure';
import { mainThreadMs } from '../tools/processes';

/** One thing to time. `arrange` is not timed, and gives the act, which gives its HTTP status if it has one. */
export interface Probe {
  name: string;
  arrange: () => Promise<() => Promise<number | void>> | (() => Promise<number | void>);
  /** It cannot be done twice, or is too slow to be. */
  once?: boolean;
}

export interface Timing {
  /** The median, after a first call that fills what is made on demand. */
  ms: number;
  firstMs: number;
  /** Of the servers' main threads, during which they serve nobody else. */
  cpuMs: number;
  status?: number;
}

const CALLS = 4;
const LONG_ENOUGH_MS = 3000;

export async function time({ arrange, once }: Probe, pids: number[]): Promise<Timing> {
  const calls = [];
  async function call() {
    const act = await arrange();
    const [cpu, start] = [mainThreadMs(pids), performance.now()];
    const status = await act();
    return { ms: performance.now() - start, cpuMs: mainThreadMs(pids) - cpu, status: status || undefined };
  }
  const first = await call();
  for (let spent = first.ms; !once && calls.length < CALLS - 1 && spent < LONG_ENOUGH_MS;) {
    // A repeat may meet a limit, such as on open bookings. It then says nothing of the route's work.
    const next = await call().catch(() => null);
    if (!next || next.status !== first.status) break;
    calls.push(next);
    spent += next.ms;
  }
  if (calls.length === 0) calls.push(first);
  const [ms, cpuMs] = ['ms', 'cpuMs'].map((key) => median(calls.map((one) => one[key])));
  return { ms, cpuMs, firstMs: first.ms, status: first.status };
}

interface Call {
  params?: Record<string, string | number>;
  query?: Record<string, string | number | boolean>;
  body?: unknown;
}

let sent = 0;

/** The act of calling `'GET /route/:name'`. No address is asked for twice, so that no kept reply answers. */
export function calling({ api }, route: string, { params, query, body }: Call = {}) {
  const [method, pattern] = route.split(' ');
  const address = pattern.replace(/(?<=\/):(\w+)/g, (_, name) => {
    if (params?.[name] === undefined) throw new Error(`The benchmark has no example of ${route}`);
    return encodeURIComponent(params[name]);
  });
  const unseen = pattern.startsWith('/api/') && method === 'GET' && { unseen: sent++ };
  return async (): Promise<number> =>
    (await api.request(method, address, body, { query: { ...query, ...unseen } })).status;
}
