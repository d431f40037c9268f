import type { IncomingMessage, ServerResponse } from 'node:http';
import { constants } from 'node:zlib';
import compression from 'compression';

type Middleware = (request: IncomingMessage, response: ServerResponse, next: () => void) => void;

/** Pages are compressed for every visit, so at a low level. Next's own cannot be set. */
export const compress = compression({
  level: 2,
  chunkSize: 64 * 1024,
  brotli: { params: { [constants.BROTLI_PARAM_QUALITY]: 1 } },
}) as Middleware;
