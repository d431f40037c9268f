import type { Store } from '@reduxjs/toolkit';
import { useEffect } from 'react';
import { useStore } from 'react-redux';
import type { Viewer } from '@shared/accounts';
import { localisedPath } from '@shared/locales';
import { useLocale } from '@/components/ui/locale';
import { refreshPage } from '@/components/ui/refreshPage';
import { signOut } from '@/services/accounts';
import { paths } from '@/services/paths';
import { useAppSelector } from '@/store';
import { sessionConfirmed, sessionEnded } from '@/store/session';
import { useCms, useViewer } from './frame';

/** Tabs tell each other who is signed in: a user's id, or null. */
let tabs: BroadcastChannel | undefined;

const otherTabs = (): BroadcastChannel => (tabs ??= new BroadcastChannel('session'));

function wipe(store: Store): void {
  store.dispatch(sessionEnded());
  sessionStorage.clear();
}

/** Keeps the store and every tab in step with the server. `viewer` is undefined when the server could not be asked. */
export function useSessionSync(store: Store, viewer: Viewer | null | undefined, restored: boolean): void {
  const userId = viewer === null ? null : viewer?.id;

  useEffect(() => {
    if (!restored || viewer === undefined) return;
    store.dispatch(
      sessionConfirmed({ userId: viewer?.id ?? null, unread: viewer?.unreadNotifications ?? 0 }),
    );
    otherTabs().postMessage(viewer?.id ?? null);
  }, [store, viewer, restored]);

  useEffect(() => {
    if (userId === undefined) return;
    const listening = new AbortController();
    const { signal } = listening;

    function follow({ data: signedIn }: MessageEvent<number | null>): void {
      if (signedIn === userId) return;
      // A visitor's tab keeps what is typed in it. A person's tab must forget all that it holds.
      if (userId === null) return void refreshPage();
      wipe(store);
      location.reload();
    }
    otherTabs().addEventListener('message', follow, { signal });
    // Some browsers keep even a `no-store` page alive behind Back.
    window.addEventListener(
      'pageshow',
      ({ persisted }) => persisted && userId !== null && location.reload(),
      { signal },
    );
    return () => listening.abort();
  }, [store, userId]);
}

/** Whether someone is signed in, and the store is back and rid of what anyone before them left. */
export function useOwnsStore(): boolean {
  const viewer = useViewer();
  return useAppSelector(({ session, status }) => status.restored && session.userId === viewer?.id);
}

/** `leave` is for a session that the server has already ended, as after deleting the account. */
export function useSignOut(): { signOut: () => Promise<void>; leave: (path?: string) => void } {
  const store = useStore();
  const cms = useCms();
  const locale = useLocale();

  function leave(path = paths.signIn()): void {
    wipe(store);
    otherTabs().postMessage(null);
    // A whole new page, so that nothing stays in memory.
    location.replace(localisedPath(path, locale));
  }
  return { leave, signOut: () => signOut(cms).then(() => leave()) };
}
