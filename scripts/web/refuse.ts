import type { IncomingMessage, ServerResponse } from 'node:http';
import { type ErrorCode, PortalError, toErrorReply } from '../../cms/src/shared/errors';
import { logLine, REQUEST_ID_HEADER, requestIdOf } from '../../cms/src/shared/log';
import securityHeaders from '../../security-headers.config';
import { sendBusyPage } from '../../services/server/busy-page';

/** Answers in the API's own shape, for a request that gets no further than this server. */
export function refuse(
  request: IncomingMessage,
  response: ServerResponse,
  code: ErrorCode,
  details?: PortalError['details'],
): void {
  if (response.headersSent) return void response.destroy();
  const error = new PortalError(code, details);
  const requestId = requestIdOf(request.headers[REQUEST_ID_HEADER]);
  if (error.status >= 500) {
    console.error(
      logLine('web', 'error', 'A request was not answered', { requestId, status: error.status, code }),
    );
    response.setHeader('Retry-After', '5');
  }
  // A browser reads no reply until it has sent its whole body.
  request.resume();
  response.writeHead(error.status, {
    'Content-Type': 'application/json; charset=utf-8',
    'Cache-Control': 'no-store',
    [REQUEST_ID_HEADER]: requestId,
  });
  response.end(JSON.stringify(toErrorReply(error, requestId)));
}

/** Answers a request for a page when the process is past its capacity. */
export function turnAway(request: IncomingMessage, response: ServerResponse, seconds: number): void {
  for (const { key, value } of securityHeaders) response.setHeader(key, value);
  request.resume();
  sendBusyPage(request, response, seconds);
}
