import type { IncomingMessage, ServerResponse } from 'node:http';
import { constants } from 'node:zlib';
import compression from 'compression';

type Middleware = (request: IncomingMessage, response: ServerResponse, next: () => void) => void;

const thoroughly = compression({ brotli: { params: { [constants.BROTLI_PARAM_QUALITY]: 5 } } }) as Middleware;
const quickly = compression({
  level: 2,
  chunkSize: 64 * 1024,
  brotli: { params: { [constants.BROTLI_PARAM_QUALITY]: 1 } },
}) as Middleware;

/** Next's own level cannot be set. Pages are compressed for every visit, and scripts only until a browser has them. */
export const compress: Middleware = (request, ...rest) =>
  (request.url?.startsWith('/_next/static/') ? thoroughly : quickly)(request, ...rest);
