import { setTimeout as sleep } from 'node:timers/promises';
import { environment } from '../environment';
import { redis } from '../integrations/redis';
import { capacity } from '../platform/http/cms-capacity';
import { gauge, serveMetrics } from '../platform/http/metrics';
import { io } from '../platform/live-events';
import { type Backlog, outboxBacklog } from '../platform/outbox/outbox';
import { poolUse } from '../platform/strapi/pool';

/** A scrape matters most when the database is in trouble, so it does not wait for long. */
const DATABASE_MS = 2000;

let backlog: Backlog | undefined;
let asked: Promise<Backlog | undefined> | undefined;

async function askDatabase(): Promise<void> {
  asked ??= outboxBacklog(new Date())
    .catch(() => undefined)
    .finally(() => (asked = undefined));
  backlog = await Promise.race([asked, sleep(DATABASE_MS, undefined, { ref: false })]);
}

async function start(port: number): Promise<void> {
  gauge('darbi_database_up', 'Whether the database answered this scrape in time.', () => (backlog ? 1 : 0));
  gauge('darbi_database_pool', 'Connections used and free, and queries that wait for one.', poolUse, 'state');
  gauge('darbi_outbox_mails', 'Mail that is due, or has failed and will be tried again.', () =>
    backlog ? backlog.count : NaN,
  );
  gauge('darbi_outbox_oldest_seconds', 'How late the oldest of that mail is.', () =>
    backlog ? backlog.oldestMs / 1000 : NaN,
  );
  gauge('darbi_open_sockets', 'Browsers that are connected for live events.', () => io.engine.clientsCount);
  if (redis)
    gauge('darbi_redis_up', 'Whether Redis is connected.', () => Number(redis?.commands.status === 'ready'));
  const server = strapi.server.httpServer;
  await serveMetrics({ host: environment.METRICS_HOST, port, server, capacity, beforeScrape: askDatabase });
}

/** A command boots a CMS too, which never listens and so leaves the port alone. */
export function startMetrics(): void {
  const port = environment.CMS_METRICS_PORT;
  if (!port) return;
  strapi.server.httpServer.once('listening', () =>
    start(port).catch((error: unknown) => {
      strapi.log.error(`CMS_METRICS_PORT cannot be opened on METRICS_HOST: ${String(error)}`);
      process.exit(1);
    }),
  );
}
