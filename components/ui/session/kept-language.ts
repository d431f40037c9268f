import Cookies from 'js-cookie';
import { DEFAULT_LOCALE, type Locale, localisedPath } from '@shared/locales';
import { LANGUAGE_COOKIE } from '@/services/page';

const PREFIX = /^\/en(?=$|[/?#])\/?/;

/**
 * Where Back or Forward should lead instead, if it has reached an English page of a reader who has since chosen Arabic.
 * The server does the same for English. `left` is the language of the page that they came from.
 */
export function inChosenLanguage(left: Locale | null): string | undefined {
  const address = location.pathname + location.search + location.hash;
  if (left !== DEFAULT_LOCALE || Cookies.get(LANGUAGE_COOKIE) !== left || !PREFIX.test(address))
    return undefined;
  return localisedPath(address.replace(PREFIX, '/'), left);
}

const LAST_SHOWN = 'language-shown';

/** Notes this page's language for the tab's next page, and gives that of the page before. */
export function swapShownLanguage(shown: Locale): Locale | null {
  try {
    const before = sessionStorage.getItem(LAST_SHOWN) as Locale | null;
    sessionStorage.setItem(LAST_SHOWN, shown);
    return before;
  } catch {
    return null;
  }
}
