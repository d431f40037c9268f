import type { IncomingMessage, ServerResponse } from 'node:http';
import { constants } from 'node:zlib';
import compression from 'compression';

type Middleware = (request: IncomingMessage, response: ServerResponse, next: () => void) => void;

const compress = compression({
  level: 2,
  chunkSize: 64 * 1024,
  brotli: { params: { [constants.BROTLI_PARAM_QUALITY]: 2 } },
}) as Middleware;

/** Next's own level cannot be set. It takes over twice the time, for a page no smaller than Brotli's. */
export function compressQuickly(request: IncomingMessage, response: ServerResponse): void {
  // In development Next warns of every later use of the response.
  if (process.env.NODE_ENV === 'production') compress(request, response, () => undefined);
}
