import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { Agent, type IncomingMessage, request } from 'node:http';
import { buffer } from 'node:stream/consumers';
import { gunzipSync } from 'node:zlib';
import { KEY_HEADER, VIEWER_HEADER, VISITOR } from '@shared/requests';
import { uniqueAddress } from '../../support/clients';

export interface Sent {
  method: string;
  path: string;
  /** 0 when no reply came. */
  status: number;
  ms: number;
}

export interface PhoneOptions {
  /** The portal's PUBLIC_URL, where it is not the address that is called. */
  origin?: string;
  /** Says, when it is time, whether to send a failed request again. It goes with the same key, as in a browser. */
  retry?: (failed: Sent & { retryAfter?: string }, tries: number) => boolean | Promise<boolean>;
}

export class Refused extends Error {}

/** One pupil's browser, on a loopback address and connections of its own. It keeps cookies and accepts gzip. */
export function phone(base: string, { origin = base, retry }: PhoneOptions = {}) {
  const agent = new Agent({ keepAlive: true, localAddress: uniqueAddress() });
  const cookies = new Map<string, string>();
  const requests: Sent[] = [];
  let [viewer, buildId] = [VISITOR as string, ''];

  async function attempt(method: string, path: string, headers: Record<string, string>, body?: unknown) {
    const sending = request(base.replace('//localhost', '//127.0.0.1') + path, {
      method,
      agent,
      headers: {
        'accept-encoding': 'gzip',
        ...(cookies.size > 0 && { cookie: [...cookies.values()].join('; ') }),
        ...(method !== 'GET' && { origin }),
        ...(body !== undefined && { 'content-type': 'application/json' }),
        ...headers,
      },
    });
    // An error after the reply has begun also ends the reading of its body.
    sending.on('error', () => {}).end(JSON.stringify(body));
    const [reply] = (await once(sending, 'response')) as [IncomingMessage];
    const bytes = await buffer(reply);
    for (const line of reply.headers['set-cookie'] ?? []) cookies.set(line.split('=')[0], line.split(';')[0]);
    const text = String(reply.headers['content-encoding'] === 'gzip' ? gunzipSync(bytes) : bytes);
    return { status: reply.statusCode, retryAfter: reply.headers['retry-after'], text };
  }

  async function send(method: string, path: string, headers = {}, body?: unknown) {
    for (let tries = 1; ; tries += 1) {
      const start = performance.now();
      const { status, retryAfter, text } = await attempt(method, path, headers, body).catch((error) => ({
        ...{ status: 0, retryAfter: undefined, text: String(error) },
      }));
      requests.push({ method, path, status, ms: performance.now() - start });
      if (status >= 200 && status < 300) return text;
      if (!(await retry?.({ ...requests.at(-1), retryAfter }, tries)))
        throw new Refused(`${method} ${path} answered ${status}: ${text.slice(0, 300)}`);
    }
  }

  async function call(method: string, path: string, body?: unknown, headers = {}) {
    const address = `/api${path}${path.includes('?') ? '&' : '?'}locale=ar`;
    const text = await send(method, address, { [VIEWER_HEADER]: viewer, ...headers }, body);
    return text.startsWith('{') && !text.includes('\n') ? JSON.parse(text) : text;
  }
  const write = (method: string, path: string, body?: unknown) =>
    call(method, path, body, { [KEY_HEADER]: randomUUID() });

  return {
    requests,
    /** A whole page. */
    async open(path: string) {
      const html = await send('GET', path);
      buildId = /"buildId":"([^"]+)"/.exec(html)[1];
    },
    /** A move from page to page, which asks for the page's data alone. */
    move: (path: string, query = '') =>
      send('GET', `/_next/data/${buildId}/ar${path}.json${query}`, { 'x-nextjs-data': '1' }),
    read: (path: string) => call('GET', path),
    /** A POST that stores nothing, and so has no key. */
    ask: (path: string, data?: object) => call('POST', path, data && { data }),
    write: (method: string, path: string, data: object) => write(method, path, { data }),
    async signIn({ email, password }: { email: string; password: string }) {
      viewer = String((await write('POST', '/auth/local', { identifier: email, password })).user.id);
    },
    close: () => agent.destroy(),
  };
}

export type Phone = ReturnType<typeof phone>;
