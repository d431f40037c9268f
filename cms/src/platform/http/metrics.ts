// The web server uses this too, so it needs nothing of Strapi.
import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import { collectDefaultMetrics, Counter, Gauge, Histogram, register } from 'prom-client';
import type { Capacity } from './capacity';

const METHODS = ['GET', 'HEAD', 'POST', 'PUT', 'DELETE'];
const RANKS = ['insider', 'newcomer'] as const;

let requests: Histogram | undefined;

/** `route` is a pattern from a fixed list, and never the address that was asked for. */
export function countRequest(method: string, route: string, status: number, ms: number): void {
  requests?.observe({ method: METHODS.includes(method) ? method : 'other', route, status }, ms / 1000);
}

/** A figure that is read at each scrape, and so costs nothing in between. With a `label`, there is one for each of its values. */
export function gauge(name: string, help: string, read: () => number): void;
export function gauge(name: string, help: string, read: () => Record<string, number>, label: string): void;
export function gauge(
  name: string,
  help: string,
  read: () => number | Record<string, number>,
  label = '',
): void {
  new Gauge({
    name,
    help,
    labelNames: label ? [label] : [],
    collect() {
      const found = read();
      if (typeof found === 'number') this.set(found);
      else for (const [key, value] of Object.entries(found)) this.set({ [label]: key }, value);
    },
  });
}

function watchCapacity(capacity: Capacity): void {
  const { line } = capacity;
  gauge(
    'darbi_waiting_requests',
    'Requests that wait: insiders and newcomers for the process, or any behind their own address.',
    () => ({
      insider: line.lengthOf('insider'),
      newcomer: line.lengthOf('newcomer'),
      address: capacity.waitingAtAddresses,
    }),
    'line',
  );
  gauge(
    'darbi_longest_wait_seconds',
    'How long the first in the line for the process has waited.',
    () => Object.fromEntries(RANKS.map((rank) => [rank, line.waitOf(rank) / 1000])),
    'line',
  );
  new Counter({
    name: 'darbi_refusals_total',
    help: 'Requests that were turned away because the process was past its capacity.',
    labelNames: ['who'],
    collect() {
      this.reset();
      for (const who of RANKS) this.inc({ who }, capacity.refused[who]);
    },
  });
}

interface Watched {
  host: string;
  port: number;
  server: Server;
  capacity: Capacity;
  /** Fetches what gauges will read. It must not fail. */
  beforeScrape?: () => Promise<void>;
}

/** Starts counting, and answers `GET /metrics` on a server of its own, where no request waits for a turn. */
export async function serveMetrics({ host, port, server, capacity, beforeScrape }: Watched): Promise<void> {
  // Every 10 ms, the default, would wake an idle process for nothing.
  collectDefaultMetrics({ eventLoopMonitoringPrecision: 50 });
  requests = new Histogram({
    name: 'darbi_request_duration_seconds',
    help: 'Requests and how long they took, with their wait for a turn.',
    labelNames: ['method', 'route', 'status'],
    buckets: [0.01, 0.03, 0.1, 0.3, 1, 3, 10],
  });
  watchCapacity(capacity);

  let connections = 0;
  server.on('connection', (socket) => {
    connections += 1;
    socket.once('close', () => (connections -= 1));
  });
  gauge('darbi_open_connections', 'Open connections to the process, idle ones included.', () => connections);

  async function scrape(): Promise<string> {
    await beforeScrape?.();
    return register.metrics();
  }
  const metrics = createServer(({ url }, response) => {
    if (url?.split('?')[0] !== '/metrics') return void response.writeHead(404).end();
    scrape().then(
      (text) => response.writeHead(200, { 'Content-Type': register.contentType }).end(text),
      () => response.writeHead(500).end(),
    );
  });
  await once(metrics.listen(port, host).unref(), 'listening');
}
