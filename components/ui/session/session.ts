import type { Store } from '@reduxjs/toolkit';
import Cookies from 'js-cookie';
import { useEffect } from 'react';
import { useStore } from 'react-redux';
import { SIGNED_OUT_COOKIE, type Viewer } from '@shared/accounts';
import { localisedPath } from '@shared/locales';
import { useLocale } from '../locale';
import { refreshPage } from '../refreshPage';
import { signOut as endSession } from '@/services/accounts';
import { useAppSelector } from '@/store';
import { readStored } from '@/store/persistence';
import { type RootState, storedInAnotherTab } from '@/store/reducer';
import { sessionConfirmed, sessionEnded, sessionLapsed } from '@/store/session';
import { useCms, useViewer } from '../frame';
import { SITTING_COOKIE } from './copy';
import { dropPage, reloadPage } from './history';

/** What tabs tell each other: who is signed in (a user's id, or null), or that the last person has left. */
type News = number | null | 'left';

const SIGN_OUT_WAIT_MS = 2000;

let tabs: BroadcastChannel | undefined;

const otherTabs = (): BroadcastChannel => (tabs ??= new BroadcastChannel('session'));

function wipe(store: Store, hasLapsed = false): void {
  store.dispatch(hasLapsed ? sessionLapsed() : sessionEnded());
  Cookies.remove(SITTING_COOKIE);
  sessionStorage.clear();
}

export function confirmSession(store: Store, viewer: Viewer | null | undefined): void {
  if (viewer === undefined) return;
  store.dispatch(sessionConfirmed({ userId: viewer?.id ?? null, unread: viewer?.unreadNotifications ?? 0 }));
}

/** Back can wake a page as it was left, with all that was typed in it, and a store that has heard nothing since. */
async function wake(store: Store<RootState>): Promise<void> {
  const { session, turn } = store.getState();
  if (session.userId !== null) reloadPage();
  const stored = await readStored();
  store.dispatch(storedInAnotherTab(stored));
  if ((stored.turn ?? turn) !== turn) dropPage();
  else if (session.userId === null && stored.session?.userId) location.reload();
}

/** Keeps the store and every tab in step with the server. `viewer` is undefined when the server could not be asked. */
export function useSessionSync(store: Store, viewer: Viewer | null | undefined, restored: boolean): void {
  const userId = viewer === null ? null : viewer?.id;

  useEffect(() => {
    if (!restored || viewer === undefined) return;
    confirmSession(store, viewer);
    otherTabs().postMessage(viewer?.id ?? null);
  }, [store, viewer, restored]);

  useEffect(() => {
    if (userId === undefined) return;
    const listening = new AbortController();
    const { signal } = listening;

    function follow({ data: news }: MessageEvent<News>): void {
      if (news === userId) return;
      // A visitor's tab keeps what is typed in it. A person's tab must forget all that it holds.
      if (userId === null && news !== 'left') return void refreshPage();
      wipe(store, news === null);
      dropPage();
    }
    otherTabs().addEventListener('message', follow, { signal });
    window.addEventListener('pageshow', ({ persisted }) => persisted && wake(store), { signal });
    return () => listening.abort();
  }, [store, userId]);
}

/** Whether someone is signed in, and the store is back and rid of what anyone before them left. */
export function useOwnsStore(): boolean {
  const viewer = useViewer();
  return useAppSelector(({ session, status }) => status.restored && session.userId === viewer?.id);
}

/** `leave` is for a session that the server has already ended, as after deleting the account, and for starting afresh. */
export function useSignOut(): { signOut: (path: string) => Promise<void>; leave: (path: string) => void } {
  const store = useStore();
  const cms = useCms();
  const locale = useLocale();

  function leave(path: string): void {
    wipe(store);
    otherTabs().postMessage('left');
    dropPage(localisedPath(path, locale));
  }

  /** The cookie signs the browser out by itself. If this call fails, the next page's loader makes it again. */
  async function signOut(path: string): Promise<void> {
    Cookies.set(SIGNED_OUT_COOKIE, 'true', { sameSite: 'lax' });
    const patience = new Promise((resolve) => setTimeout(resolve, SIGN_OUT_WAIT_MS));
    await Promise.race([endSession(cms).catch(() => undefined), patience]);
    leave(path);
  }
  return { leave, signOut };
}
