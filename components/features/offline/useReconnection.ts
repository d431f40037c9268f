import { useEffect } from 'react';
import { useStore } from 'react-redux';
import { refreshPage } from '@/components/ui/refreshPage';
import { isReachable, type WorkerMessage } from '@/services/offline';
import type { RootState } from '@/store/reducer';

const RETRY_MS = 3000;

/** Puts the real page in the place of its copy, as soon as the portal answers. What was typed stays. */
export function useReconnection(isCopy: boolean): void {
  const store = useStore<RootState>();
  useEffect(() => {
    if (!isCopy) return;
    let isAsking = false;
    let isOver = false;

    async function ask(): Promise<void> {
      if (isAsking || document.hidden) return;
      isAsking = true;
      // A move that is under way would be cancelled, and brings a real page itself.
      if ((await isReachable()) && !isOver && !store.getState().status.loading) {
        navigator.serviceWorker.controller?.postMessage({ type: 'reconnected' } satisfies WorkerMessage);
        await refreshPage().catch(() => undefined);
      }
      isAsking = false;
    }
    const timer = setInterval(ask, RETRY_MS);
    window.addEventListener('online', ask);
    return () => {
      isOver = true;
      clearInterval(timer);
      window.removeEventListener('online', ask);
    };
  }, [isCopy, store]);
}
