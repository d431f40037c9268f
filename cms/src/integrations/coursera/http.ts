import { setTimeout as sleep } from 'node:timers/promises';
import axios, { type AxiosRequestConfig, type AxiosResponse } from 'axios';
import type { AnySchema, InferType } from '../../shared/validation';
import { type Grant, KeptToken } from '../kept-token';
import { tokenReply } from './replies';

export interface CourseraSettings {
  url: string;
  organisation: string;
  key: string;
  secret: string;
  /** For one request, its body included. */
  timeoutMs?: number;
  /** The wait before the first retry. It doubles each time. */
  backoffMs?: number;
}

/** It never holds the request, which has the secret or a person's details. */
export class CourseraError extends Error {
  constructor(
    readonly reason: 'busy' | 'unavailable' | 'malformed' | 'refused',
    detail: string,
    /** Coursera's own, when it refused. */
    readonly errorCode = '',
  ) {
    super(`Coursera (${reason}): ${detail}`);
  }
}

export type Call = (request: AxiosRequestConfig, deadline?: AbortSignal) => Promise<unknown>;

const RETRIES = 3;
const MAX_WAIT_MS = 60_000;
const MAX_REPLY_BYTES = 20 * 1024 * 1024;

export function checkReply<Schema extends AnySchema>(schema: Schema, body: unknown): InferType<Schema> {
  try {
    return schema.validateSync(body, { stripUnknown: true });
  } catch (error) {
    throw new CourseraError('malformed', `at "${(error as { path?: string }).path ?? ''}"`);
  }
}

function bodyOf(reply: AxiosResponse | undefined): unknown {
  if (!reply) throw new CourseraError('unavailable', 'no complete reply in time');
  const { status, data } = reply;
  if (status < 300) return data;
  if (status === 429) throw new CourseraError('busy', '429');
  // A redirect or a 401 is a fault in the set-up, not an answer about the person or the course.
  if (status < 400 || status === 401 || status >= 500) throw new CourseraError('unavailable', String(status));
  const errorCode = String((Object(data) as { errorCode?: unknown }).errorCode ?? '');
  throw new CourseraError('refused', `${status} ${errorCode}`, errorCode);
}

/** Makes calls under the organisation's address, with a token that it keeps fresh. */
export function courseraCaller(settings: CourseraSettings): Call {
  const { url, organisation, key, secret, timeoutMs = 15_000, backoffMs = 1000 } = settings;
  const http = axios.create({
    baseURL: url,
    maxRedirects: 0,
    maxContentLength: MAX_REPLY_BYTES,
    validateStatus: null,
  });
  const token = new KeptToken();

  /** A write that may have been carried out is not repeated. Only 429 says that it was not. */
  async function send(
    request: AxiosRequestConfig,
    repeatable: boolean,
    deadline?: AbortSignal,
  ): Promise<AxiosResponse | undefined> {
    for (let attempt = 0; ; attempt++) {
      const signal = AbortSignal.any([AbortSignal.timeout(timeoutMs), ...(deadline ? [deadline] : [])]);
      const reply = await http.request({ ...request, signal }).catch(() => undefined);
      const mayPass = reply?.status === 429 || (repeatable && (!reply || reply.status >= 500));
      const wait = Math.max(backoffMs * 2 ** attempt, Number(reply?.headers['retry-after']) * 1000 || 0);
      if (!mayPass || attempt === RETRIES || wait > MAX_WAIT_MS) return reply;
      if (!(await sleep(wait, true, { signal: deadline }).catch(() => false))) return reply;
    }
  }

  async function askForToken(deadline?: AbortSignal): Promise<Grant> {
    const request = {
      method: 'POST',
      url: '/oauth2/client_credentials/token',
      auth: { username: key, password: secret },
      data: new URLSearchParams({ grant_type: 'client_credentials' }),
    };
    const reply = await send(request, true, deadline);
    if (reply && [400, 401, 403].includes(reply.status))
      throw new CourseraError('unavailable', 'it does not accept COURSERA_KEY and COURSERA_SECRET');
    const { access_token: value, expires_in: seconds } = checkReply(tokenReply, bodyOf(reply));
    return { value, seconds };
  }

  return async (request, deadline) => {
    const attempt = async (): Promise<AxiosResponse | undefined> =>
      send(
        {
          ...request,
          url: `/ent/api/businesses.v1/${encodeURIComponent(organisation)}${request.url}`,
          headers: { Authorization: `Bearer ${await token.get(() => askForToken(deadline))}` },
        },
        request.method !== 'POST',
        deadline,
      );
    const reply = await attempt();
    if (reply?.status !== 401) return bodyOf(reply);
    token.forget();
    return bodyOf(await attempt());
  };
}
