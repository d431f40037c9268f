import { readdirSync } from 'node:fs';
import type { Server } from 'node:http';
import { countRequest, serveMetrics } from '../../cms/src/platform/http/metrics';
import { isFile, capacity } from './pages';
import { routeNamer } from './route-names';

/** Counts the server's requests, and opens the private port. */
export async function startMetrics(server: Server, host: string, port: number): Promise<void> {
  const routeOf = routeNamer(readdirSync('pages', { recursive: true, encoding: 'utf8' }));
  // First, since Next rewrites the address.
  server.prependListener('request', ({ method = '', url = '' }, response) => {
    const started = performance.now();
    response.once('finish', () =>
      countRequest(
        method,
        isFile(url) ? 'file' : routeOf(url),
        response.statusCode,
        performance.now() - started,
      ),
    );
  });
  await serveMetrics({ host, port, server, capacity });
}
