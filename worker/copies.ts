// The cache of one release. A copy is fetched with no cookie, so nothing here is ever anyone's own.
import { DEFAULT_LOCALE, isLocale, type Locale, localisedPath, LOCALES } from '@shared/locales';
import { ALL_COPIES, type Release } from '@/services/offline';
import { LANGUAGE_COOKIE } from '@/services/page';
import { asCopy, filesNamedIn } from './page-data';

declare const self: ServiceWorkerGlobalScope;
declare const RELEASE: Release;

export const { buildId } = RELEASE;

const PREFIX = 'darbi-';
const CACHE = PREFIX + buildId;
const LANGUAGE = '/last-language';
const COPIED_AT = 'Darbi-Copied-At';

/** An unencoded body must not keep the headers that described the encoded one. */
const DROPPED_HEADERS = ['Content-Encoding', 'Content-Length', 'Vary'];

const ownMatch = (address: string, cacheName = CACHE): Promise<Response | undefined> =>
  caches.match(address, { cacheName, ignoreVary: true });

export const findCopy = (path: string, locale: Locale): Promise<Response | undefined> =>
  ownMatch(localisedPath(path, locale));

/** A built file's name holds its hash, so any release's cache will do. */
export const findFile = (address: string): Promise<Response | undefined> =>
  address.startsWith('/_next/static/') ? caches.match(address, { ignoreVary: true }) : ownMatch(address);

const fetchAsVisitor = (address: string): Promise<Response> =>
  fetch(address, { credentials: 'omit', priority: 'low' });

async function download(address: string): Promise<Response> {
  const response = await fetchAsVisitor(address);
  if (!response.ok || response.redirected) throw new Error(`${address} answered ${response.status}`);
  return response;
}

/** The page goes in last, so that it is never there without its scripts. */
async function copy(path: string, locale: Locale): Promise<void> {
  const address = localisedPath(path, locale);
  const page = await fetchAsVisitor(address);
  // A page that is gone must not hold back the others, or a new release.
  if (page.status === 404) return;
  const html = asCopy(await page.text(), buildId);
  const cache = await caches.open(CACHE);
  const files = new Set([...filesNamedIn(html), ...(RELEASE.files[path.replace(/\?.*/, '')] ?? [])]);
  // One at a time, to leave a weak line to the person.
  for (const file of files)
    if (!(await ownMatch(file))) await cache.put(file, (await findFile(file)) ?? (await download(file)));

  const headers = new Headers(page.headers);
  DROPPED_HEADERS.forEach((name) => headers.delete(name));
  headers.set(COPIED_AT, String(Date.now()));
  await cache.put(address, new Response(html, { headers }));
}

export async function copyIfOlder(path: string, locale: Locale, ageMs: number): Promise<void> {
  const copiedAt = Number((await findCopy(path, locale))?.headers.get(COPIED_AT) ?? 0);
  if (Date.now() - copiedAt > ageMs) await copy(path, locale);
}

/** The language that was chosen, where a worker can read cookies, or else the one last shown. */
export async function usualLanguage(): Promise<Locale> {
  const chosen = (await self.cookieStore?.get(LANGUAGE_COOKIE))?.value;
  const noted = chosen ?? (await (await ownMatch(LANGUAGE))?.text());
  return isLocale(noted) ? noted : DEFAULT_LOCALE;
}

export const noteLanguage = async (locale: string): Promise<void> =>
  (await caches.open(CACHE)).put(LANGUAGE, new Response(locale));

/** Oldest first. */
const otherCaches = async (): Promise<string[]> =>
  (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);

/** Copies again all that earlier releases held. If any of it fails, so does the install, and the old worker stays. */
export async function renewCopies(): Promise<void> {
  for (const earlier of await otherCaches()) {
    for (const locale of LOCALES)
      for (const path of ALL_COPIES)
        if ((await ownMatch(localisedPath(path, locale), earlier)) && !(await findCopy(path, locale)))
          await copy(path, locale);
    const language = await ownMatch(LANGUAGE, earlier);
    if (language) await noteLanguage(await language.text());
  }
}

/** A tab that is still open on the release before may yet ask for one of its scripts, so those stay. */
export async function dropOldCopies(): Promise<void> {
  const earlier = await otherCaches();
  const previous = earlier.pop();
  await Promise.all(earlier.map((name) => caches.delete(name)));
  if (!previous) return;
  const cache = await caches.open(previous);
  for (const request of await cache.keys())
    if (!request.url.includes('/_next/static/')) await cache.delete(request, { ignoreVary: true });
}
