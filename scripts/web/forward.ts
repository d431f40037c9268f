import { Agent, type IncomingMessage, type ServerResponse } from 'node:http';
import type { Socket } from 'node:net';
import { createProxyServer } from 'httpxy';
import { MAX_BYTES } from '../../cms/src/shared/limits';
import securityHeaders from '../../security-headers.config';
import { cmsUrl } from '../../services/server/settings';
import { refuse } from './refuse';

/** A request may wait for its pace in the CMS first. Browsers give up at the same time. */
const SILENCE_MS = 60_000;

const cms = createProxyServer({
  target: cmsUrl(),
  changeOrigin: true,
  proxyTimeout: SILENCE_MS,
  upgradeTimeout: SILENCE_MS,
  // With no cap on connections, which one client's waiting requests could fill.
  agent: new Agent({ keepAlive: true }),
});

const CMS_PATH = /^\/(api|uploads)(\/|\?|$)/;

/** Says whether a request is for the CMS, and tidies its path if so: `/api/../admin` is not. */
export function claimForCms(request: IncomingMessage): boolean {
  if (!CMS_PATH.test(request.url ?? '')) return false;
  const { pathname, search } = new URL(request.url ?? '', 'http://portal');
  if (!CMS_PATH.test(pathname)) return false;
  request.url = pathname + search;
  return true;
}

export function forwardRequest(request: IncomingMessage, response: ServerResponse): void {
  for (const { key, value } of securityHeaders) response.setHeader(key, value);
  if (Number(request.headers['content-length']) > MAX_BYTES.request)
    return refuse(request, response, 'too-large', { maxBytes: MAX_BYTES.request });
  cms.web(request, response).catch(() => refuse(request, response, 'service-down'));
}

export function forwardSocket(request: IncomingMessage, socket: Socket, head: Buffer): void {
  cms.ws(request, socket, {}, head).catch(() => socket.destroy());
}
