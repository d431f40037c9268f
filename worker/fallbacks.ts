// What a request for a page gets when the line fails or hangs.
import { NetworkOnly, type RouteHandlerCallbackOptions } from 'serwist';
import { DEFAULT_LOCALE, localisedPath, otherLocale } from '@shared/locales';
import { OFFLINE_PAGE } from '@/services/offline';
import { copyFor, readAddress } from './addresses';
import { buildId, findCopy, usualLanguage } from './copies';
import { dataIn } from './page-data';

/** A page with no copy is given longer, since all that can take its place is an apology. */
const WAIT_MS = { copied: 4000, other: 8000, afterFailure: 1500, afterReconnecting: 60_000 };

/** For how long the last news of the line counts. */
const NEWS_MS = 3000;

export const network = new NetworkOnly();

let news = { waitMs: 0, until: 0 };

const expectWait = (waitMs: number): void => void (news = { waitMs, until: Date.now() + NEWS_MS });

export const noteReconnected = (): void => expectWait(WAIT_MS.afterReconnecting);

type Fallback = () => Promise<Response | undefined>;

/** With no fallback to give, the request takes as long as it would with no worker. */
function networkOr(options: RouteHandlerCallbackOptions, path: string, find: Fallback): Promise<Response> {
  const usual = copyFor(path) ? WAIT_MS.copied : WAIT_MS.other;
  const waitMs = Date.now() < news.until ? news.waitMs : usual;
  return new Promise((resolve) => {
    const timer = setTimeout(async () => {
      const fallback = await find();
      if (fallback) resolve(fallback);
    }, waitMs);
    network
      .handle(options)
      .finally(() => clearTimeout(timer))
      .then(resolve, async () => resolve((await find().catch(() => undefined)) ?? Response.error()));
  });
}

export function openPage(options: RouteHandlerCallbackOptions): Promise<Response> {
  const { locale: named, path } = readAddress(options.url.pathname, options.url.search);
  return networkOr(options, path, async () => {
    const first = named ?? (await usualLanguage());
    for (const page of [copyFor(path) ?? OFFLINE_PAGE, OFFLINE_PAGE])
      for (const locale of [first, otherLocale(first)]) {
        const found = await findCopy(page, locale);
        // Next takes the language from the address.
        if (found)
          return locale === (named ?? DEFAULT_LOCALE)
            ? found
            : Response.redirect(localisedPath(path, locale));
      }
    return undefined;
  });
}

/** For a move inside the portal. Next answers a failure by loading the whole page, which `openPage` then serves. */
export function openData(options: RouteHandlerCallbackOptions): Promise<Response> {
  const { pathname, search } = options.url;
  const [, release, page = ''] = /^\/_next\/data\/([^/]+)(.*)\.json$/.exec(pathname) ?? [];
  const { locale = DEFAULT_LOCALE, path } = readAddress(page, search);
  return networkOr(options, path, async () => {
    const kept = release === buildId && copyFor(path);
    const found = kept && (await findCopy(kept, locale));
    if (found) return Response.json(dataIn(await found.text()).props);
    expectWait(WAIT_MS.afterFailure);
    return new Response(null, { status: 408 });
  });
}
