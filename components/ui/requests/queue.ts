import { MutationObserver, type MutationObserverOptions, type QueryClient } from '@tanstack/react-query';
import { failedWith, PortalError } from '@shared/errors';
import type { Locale } from '@shared/locales';
import { KEY_HEADER, mayPass } from '@shared/requests';
import { browserCms, type Cms } from '@/services/cms';
import { browserSender, isCurrent, retry, type Sender, whileSignedIn } from './client';
import type { Write } from '@shared/write-keys';
import { holdTab } from './leaving';
import { setNotices } from './notices';
import type { Lasting, Send, Shelf, Watched } from './shelf';

/** A line that hangs gives no failure to go by. */
const PATIENCE_MS = 4000;

interface Listeners extends Pick<Write, 'form'> {
  /** A try has failed for want of a connection, and another will follow. */
  onWaiting?: () => void;
  onSaved?: (key: string) => void;
  /** Writes each write down, so that it outlasts the tab. */
  lasting?: Lasting & Watched;
  /** What is sent is in the store already. It is tried until the line is back, and the tab may close. */
  keepTrying?: boolean;
}

interface Turn {
  key?: string;
  /** It has waited in the store. */
  isLate?: boolean;
  isWanted?: () => boolean;
}

/** A delete found nothing: another tab or another person was first. */
export class AlreadyGone extends PortalError {}

/** A mutation that goes on when the screen that began it has gone. */
export function mutate<Reply>(client: QueryClient, options: MutationObserverOptions<Reply>): Promise<Reply> {
  const observer = new MutationObserver(client, options);
  return observer.mutate().finally(() => observer.reset());
}

function queueOf(sender: Sender, locale: Locale, { onWaiting, onSaved, lasting, keepTrying }: Listeners) {
  const { client, keys, headers } = sender;
  const isKept = lasting !== undefined || keepTrying;

  return async function enqueue<Reply>(write: Write, turn: Turn = {}): Promise<Reply> {
    const { method, path, body } = write;
    let { key, isLate } = turn;

    // Work that has waited for the line is not given up because the portal is in trouble when it returns.
    function retryKept(failures: number, error: unknown): boolean {
      const isPassing = error instanceof PortalError && mayPass(error);
      isLate ||= isPassing && error.requestId === undefined;
      return retry(failures, error) || (isPassing && Boolean(isLate));
    }

    async function send(): Promise<Reply> {
      if (!isCurrent(sender) || turn.isWanted?.() === false) throw new PortalError('person-changed');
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
        throw method === 'delete' && failedWith(error, 'not-found') ? new AlreadyGone('not-found') : error;
      }
    }

    // A slow upload holds up only other uploads.
    const scope = { id: body instanceof FormData ? 'uploads' : 'writes' };
    if (client.isMutating({ predicate: ({ state }) => state.failureCount > 0 })) onWaiting?.();
    if (!isKept) return mutate(client, { scope, mutationFn: send }).finally(holdTab());
    const timer = setTimeout(() => onWaiting?.(), PATIENCE_MS);
    return mutate(client, { scope, mutationFn: send, retry: retryKept }).finally(() => clearTimeout(timer));
  };
}

/** Sends a write that a closed tab or an ended session left, under the key that it had. */
function lateSender(sender: Sender, locale: Locale): Send {
  const enqueue = queueOf(sender, locale, {
    keepTrying: true,
    onWaiting: () => setNotices({ waiting: 'kept' }),
  });
  return (write, isWanted) => enqueue(write, { key: write.key, isLate: true, isWanted });
}

export const resendUnsent = (sender: Sender, locale: Locale, shelf: Shelf): void =>
  shelf.resend(lateSender(sender, locale));

/** The API for a service function that writes: each write takes its turn, carries a key, and is tried again. */
export function queuedCms(sender: Sender, locale: Locale, listeners: Listeners = {}): Cms {
  const { form, lasting } = listeners;
  const enqueue = queueOf(sender, locale, listeners);

  function write<Reply>(method: Write['method'], path: string, body: unknown): Promise<Reply> {
    if (!lasting) return enqueue({ method, path, body, form });
    // What is older goes first.
    resendUnsent(sender, locale, lasting.shelf);
    const send: Send = (kept, isWanted) => enqueue(kept, { key: kept.key, isWanted });
    return lasting.shelf.add({ method, path, body }, lasting, send) as Promise<Reply>;
  }

  return {
    ...browserCms(locale, sender.headers),
    post: (path, body) => write('post', path, body),
    put: (path, body) => write('put', path, body),
    delete: (path, body) => write('delete', path, body),
  };
}

/** For a write that shows nothing, from a part of every page. Import this file at the press. */
export const queuedCmsOf = (viewerId: number, locale: Locale): Cms =>
  queuedCms(browserSender(viewerId), locale);
