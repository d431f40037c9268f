// The service worker. It keeps copies of a few pages, and never sees what a person sends or is sent by the API.
import { type RouteMatchCallbackOptions, Serwist } from 'serwist';
import { FIRST_COPIES, ITSN_COPIES, OFFLINE_PAGE, type WorkerMessage } from '@/services/offline';
import { copyFor } from './addresses';
import { copyIfOlder, dropOldCopies, findFile, noteLanguage, renewCopies } from './copies';
import { network, noteReconnected, openData, openPage } from './fallbacks';

declare const self: ServiceWorkerGlobalScope;

const DAY_MS = 24 * 60 * 60 * 1000;
const CMS_FOLDERS = ['/api/', '/uploads/'];

const under =
  (...starts: string[]) =>
  ({ sameOrigin, url }: RouteMatchCallbackOptions): boolean =>
    sameOrigin && starts.some((start) => url.pathname.startsWith(start));

const isNavigation = ({ request }: RouteMatchCallbackOptions): boolean => request.mode === 'navigate';

new Serwist({
  skipWaiting: true,
  clientsClaim: true,
  // A page is asked for while the worker is still waking.
  navigationPreload: true,
  // Where the browser knows these rules, the API, the socket and files do not wake the worker at all.
  requestRules: CMS_FOLDERS.map((folder) => ({
    condition: { urlPattern: { pathname: `${folder}*` } },
    source: 'network',
  })),
  runtimeCaching: [
    // A download or a sign-in has been preloaded too, and would be asked for twice if it were left alone.
    { matcher: (route) => isNavigation(route) && under(...CMS_FOLDERS)(route), handler: network },
    { matcher: isNavigation, handler: openPage },
    { matcher: under('/_next/data/'), handler: openData },
    {
      matcher: under('/_next/static/', '/favicon.svg'),
      handler: async ({ url, request }) => (await findFile(url.pathname + url.search)) ?? fetch(request),
    },
  ],
}).addEventListeners();

self.addEventListener('install', (event) => event.waitUntil(renewCopies()));
self.addEventListener('activate', (event) => event.waitUntil(dropOldCopies()));

async function keepCopies({ path, locale, frugal }: WorkerMessage & { type: 'shown' }): Promise<void> {
  const shown = copyFor(path);
  const opened = shown ? [shown, ...(ITSN_COPIES.includes(shown) ? ITSN_COPIES : [])] : [];
  for (const page of new Set([...opened, OFFLINE_PAGE, ...(frugal ? [] : FIRST_COPIES)]))
    await copyIfOlder(page, locale, (opened.includes(page) ? 1 : 7) * DAY_MS);
}

let copying = Promise.resolve();

self.addEventListener('message', (event) => {
  const message: WorkerMessage = event.data;
  if (message.type === 'reconnected') return noteReconnected();
  // The first failure ends it, so that a busy portal is asked little. The next page tries again.
  copying = copying.then(() => keepCopies(message)).catch(() => undefined);
  event.waitUntil(Promise.all([noteLanguage(message.locale), copying]));
});
