import type { TFunction } from 'i18next';
import { PortalError } from '@shared/errors';
import { MEGABYTE } from '@shared/limits';

/** A message, and then the limit that was passed. */
export const withLimit = (t: TFunction, message: string, bound: string, limit: number | string): string =>
  t(`errors:limit.${bound}`, { message: message.replace(/\.$/, ''), limit });

/** Whatever a failed call threw, in the reader's language. */
export function errorText(t: TFunction, error: unknown): string {
  const { code, details } = error instanceof PortalError ? error : new PortalError('unexpected');
  const { limit, maxBytes, retryAfter } = details;
  const message = t(`errors:${code}`);
  if (typeof limit === 'number') return withLimit(t, message, 'max', limit);
  if (typeof maxBytes === 'number') return withLimit(t, message, 'megabytes', maxBytes / MEGABYTE);
  const isLongWait = code === 'too-many-requests' && typeof retryAfter === 'number' && retryAfter > 60;
  return isLongWait ? withLimit(t, message, 'minutes', Math.ceil(retryAfter / 60)) : message;
}
