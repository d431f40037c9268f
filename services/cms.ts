import type { AxiosError, AxiosRequestConfig, AxiosResponse } from 'axios';
import { type ErrorReply, failedWith, isErrorCode, PortalError } from '@shared/errors';
import type { Locale } from '@shared/locales';

export type Query = Record<string, string | number | boolean | undefined>;

/** The CMS's API in one language. Service functions take one, so they run on the server and in the browser alike. */
export interface Cms {
  get<Reply>(path: string, query?: Query): Promise<Reply>;
  post<Reply>(path: string, body?: unknown): Promise<Reply>;
  put<Reply>(path: string, body?: unknown): Promise<Reply>;
  delete<Reply>(path: string, body?: unknown): Promise<Reply>;
  /** Posts, and gives the reply as it arrives. */
  stream(path: string, body: unknown, signal: AbortSignal): Promise<ReadableStream<BufferSource>>;
}

type Send = (request: AxiosRequestConfig) => Promise<AxiosResponse>;

const BROWSER_TIMEOUT_MS = 60_000;
/** 8 MB takes over a minute on a slow phone. */
const UPLOAD_TIMEOUT_MS = 300_000;

function toPortalError({ response, code }: AxiosError<Partial<ErrorReply> | undefined>): PortalError {
  const reported = response?.data?.error;
  const retryAfter = Number(response?.headers?.['retry-after']);
  const wait = retryAfter > 0 ? { retryAfter } : {};
  if (reported && isErrorCode(reported.code))
    return new PortalError(reported.code, { ...wait, ...reported.details }, reported.requestId);
  // Anything else did not come from the CMS: it is down, slow or out of reach.
  return new PortalError(code === 'ECONNABORTED' || code === 'ETIMEDOUT' ? 'timeout' : 'service-down', wait);
}

export function createCms(send: Send, locale: Locale): Cms {
  async function request<Reply>(method: string, url: string, query?: Query, data?: unknown): Promise<Reply> {
    try {
      return (await send({ method, url, params: { locale, ...query }, data })).data;
    } catch (error) {
      throw toPortalError(error as AxiosError<undefined>);
    }
  }
  return {
    get: (path, query) => request('GET', path, query),
    post: (path, body) => request('POST', path, undefined, body),
    put: (path, body) => request('PUT', path, undefined, body),
    delete: (path, body) => request('DELETE', path, undefined, body),
    stream: (url, data, signal) =>
      send({
        method: 'POST',
        url,
        params: { locale },
        data,
        signal,
        adapter: 'fetch',
        responseType: 'stream',
        timeout: 0,
      }).then(
        (response) => response.data,
        async (error: AxiosError<ReadableStream>) => {
          const data: unknown = await new Response(error.response?.data).json().catch(() => undefined);
          throw toPortalError({ ...error, response: { data } } as AxiosError<undefined>);
        },
      ),
  };
}

/** axios loads on first use: it would add 22 KB to every page. If it fails to, so does the call, and the next tries again. */
export const browserCms = (locale: Locale, headers?: Record<string, string>): Cms =>
  createCms(
    async (request) =>
      (await import('axios')).default.request({
        baseURL: '/api',
        headers,
        timeout: request.data instanceof FormData ? UPLOAD_TIMEOUT_MS : BROWSER_TIMEOUT_MS,
        ...request,
      }),
    locale,
  );

/** Unwraps a reply's `data`. */
export const dataOf = async <Data>(reply: Promise<{ data: Data }>): Promise<Data> => (await reply).data;

/** Settles to null when the thing asked for does not exist. */
export const orNull = <Value>(request: Promise<Value>): Promise<Value | null> =>
  request.catch((error: unknown) => {
    if (failedWith(error, 'not-found')) return null;
    throw error;
  });
