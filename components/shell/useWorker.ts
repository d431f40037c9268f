import Cookies from 'js-cookie';
import { useRouter } from 'next/router';
import { useEffect } from 'react';
import { SESSION_HOURS } from '@shared/accounts';
import { useFrame } from '@/components/ui/frame';
import { useLocale } from '@/components/ui/locale';
import { SITTING_COOKIE } from '@/components/ui/session/copy';
import { isLeaving } from '@/components/ui/session/history';
import { WORKER_PATH, type WorkerMessage } from '@/services/offline';

/** After the page has loaded and gone quiet, so that the worker's downloads never compete with it. */
function whenIdle(work: () => void): void {
  const wait = (): unknown => (window.requestIdleCallback ?? setTimeout)(work);
  if (document.readyState === 'complete') wait();
  else window.addEventListener('load', wait, { once: true });
}

/** Starts the service worker, and tells it of each page. Plain http has none, except on localhost. */
export function useWorker(): void {
  const { asPath: path } = useRouter();
  const locale = useLocale();
  const { viewer, isCopy } = useFrame();

  useEffect(() => {
    const workers = navigator.serviceWorker as ServiceWorkerContainer | undefined;
    if (!workers || viewer === undefined) return;
    // `npm start` may have left one at this address.
    if (process.env.NODE_ENV !== 'production')
      return void workers.getRegistration().then((one) => one?.unregister());

    const frugal = Boolean((navigator as { connection?: { saveData?: boolean } }).connection?.saveData);
    const message: WorkerMessage = { type: 'shown', path, locale, frugal };
    const tell = (): void => void workers.ready.then(({ active }) => active?.postMessage(message));
    whenIdle(() => {
      workers.register(WORKER_PATH).then(tell, () => undefined);
    });
    void workers.ready.then(() => {
      if (isCopy || isLeaving()) return;
      const until = Date.now() + SESSION_HOURS * 3_600_000;
      if (viewer) Cookies.set(SITTING_COOKIE, `${viewer.id}.${until}`, { sameSite: 'lax' });
      else Cookies.remove(SITTING_COOKIE);
    });
    workers.addEventListener('controllerchange', tell);
    return () => workers.removeEventListener('controllerchange', tell);
  }, [path, locale, viewer, isCopy]);
}
