import { MutationObserver, type MutationObserverOptions, type QueryClient } from '@tanstack/react-query';
import { failedWith, PortalError } from '@shared/errors';
import type { Locale } from '@shared/locales';
import { KEY_HEADER, mayPass } from '@shared/requests';
import { browserCms, type Cms } from '@/services/cms';
import { browserSender, isCurrent, type Sender, whileSignedIn } from './client';
import type { Write } from '@shared/write-keys';
import { holdTab } from './leaving';

interface Listeners extends Pick<Write, 'form'> {
  /** A try has failed for want of a connection, and another will follow. */
  onWaiting?: () => void;
  onSaved?: (key: string) => void;
}

/** A mutation that goes on when the screen that began it has gone. */
export function mutate<Reply>(client: QueryClient, options: MutationObserverOptions<Reply>): Promise<Reply> {
  const observer = new MutationObserver(client, options);
  return observer.mutate().finally(() => observer.reset());
}

/** The API for a service function that writes: each write takes its turn, carries a key, and is tried again. */
export function queuedCms(sender: Sender, locale: Locale, { form, onWaiting, onSaved }: Listeners = {}): Cms {
  const { client, keys, headers } = sender;

  async function enqueue<Reply>(write: Write): Promise<Reply> {
    const { method, path, body } = write;
    let key: string | undefined;

    async function send(): Promise<Reply> {
      if (!isCurrent(sender)) throw new PortalError('person-changed');
      key ??= keys.keyOf(write);
      const cms = browserCms(locale, { ...headers, [KEY_HEADER]: key });
      try {
        const reply = await whileSignedIn(sender, () => cms[method]<Reply>(path, body));
        keys.settle(write);
        onSaved?.(key);
        return reply;
      } catch (error) {
        if (failedWith(error, 'outcome-unknown', 'key-reused')) keys.settle(write);
        if (mayPass(error)) onWaiting?.();
        throw error;
      }
    }

    // A slow upload holds up only other uploads.
    const scope = { id: body instanceof FormData ? 'uploads' : 'writes' };
    if (client.isMutating({ predicate: ({ state }) => state.failureCount > 0 })) onWaiting?.();
    return mutate(client, { scope, mutationFn: send }).finally(holdTab());
  }

  return {
    ...browserCms(locale, headers),
    post: (path, body) => enqueue({ method: 'post', path, body, form }),
    put: (path, body) => enqueue({ method: 'put', path, body, form }),
    delete: (path, body) => enqueue({ method: 'delete', path, body, form }),
  };
}

/** For a write that shows nothing, from a part of every page. Import this file at the press. */
export const queuedCmsOf = (viewerId: number, locale: Locale): Cms =>
  queuedCms(browserSender(viewerId), locale);
