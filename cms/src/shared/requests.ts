import type { ErrorCode, ErrorDetails } from './errors';

export const KEY_HEADER = 'Idempotency-Key';

/** Whom the page was drawn for: an account's id, or `VISITOR`. */
export const VIEWER_HEADER = 'Darbi-Viewer';
export const VISITOR = 'visitor';

/** A record that counts its edits. */
export interface Versioned {
  version: number;
}

/** The fields that changed, and the version that the person saw. Without one, the change is made to whatever is stored. */
export type Edit<Fields> = Partial<Fields> & Partial<Versioned>;

/** Further tries of a request that got no answer. */
export const RETRIES = 3;
/** A crowd takes minutes to pass, and whoever presses again by hand only adds to it. */
const RETRIES_WHEN_BUSY = 30;
const LONGEST_DELAY_SECONDS = 60;

type Failure = { code?: ErrorCode; details?: ErrorDetails } | null | undefined;

/** The request got no answer, or was turned away unread, so the same one may succeed later. */
export const mayPass = (error: unknown): boolean =>
  ['service-down', 'timeout', 'busy'].includes((error as Failure)?.code ?? '');

export const retriesAfter = (error: unknown): number =>
  (error as Failure)?.code === 'busy' ? RETRIES_WHEN_BUSY : RETRIES;

/** Never sooner than `Retry-After` said, and up to a second later, so that a class does not ask again as one. */
export function retryDelay(failures: number, error?: unknown): number {
  const asked = Number((error as Failure)?.details?.retryAfter);
  if (asked > 0) return (Math.min(asked, LONGEST_DELAY_SECONDS) + Math.random()) * 1000;
  return 500 * 2 ** Math.min(failures, RETRIES);
}

// `randomUUID` is missing on a school's plain http address.
export const newKey = (): string =>
  Array.from(crypto.getRandomValues(new Uint32Array(4)), (part) => part.toString(16).padStart(8, '0')).join(
    '',
  );

/** Equal for two presses that ask for the same thing. */
export function signatureOf({
  method,
  path,
  body,
}: {
  method: string;
  path: string;
  body?: unknown;
}): string {
  const describe = ([name, part]: [string, string | File]): unknown[] =>
    typeof part === 'string' ? [name, part] : [name, part.name, part.size, part.lastModified];
  return JSON.stringify([method, path, body instanceof FormData ? [...body].map(describe) : body]);
}
