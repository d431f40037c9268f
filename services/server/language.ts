import type { GetServerSidePropsContext } from 'next';
import { type Locale, localisedPath, otherLocale } from '@shared/locales';
import { LANGUAGE_COOKIE, LANGUAGE_KEPT_DAYS } from '../page';
import { pathOf } from '../query';

/** Only the toggle leads from a page to the same page in the other language. */
function cameByToggle({ req, resolvedUrl }: GetServerSidePropsContext, locale: Locale): boolean {
  const { referer, host, 'sec-fetch-site': site } = req.headers;
  if (!referer || req.headers['x-nextjs-data'] || !URL.canParse(referer)) return false;
  const from = new URL(referer);
  const isOurs = site ? site === 'same-origin' : from.host === host;
  return isOurs && from.pathname === localisedPath(pathOf(resolvedUrl), otherLocale(locale));
}

/** The language that the reader chose, if any. A press of the toggle before its script has loaded is remembered here. */
export function chosenLanguage(context: GetServerSidePropsContext, locale: Locale): string | undefined {
  const remembered = context.req.cookies[LANGUAGE_COOKIE];
  if (remembered === locale || !cameByToggle(context, locale)) return remembered;
  context.res.appendHeader(
    'Set-Cookie',
    `${LANGUAGE_COOKIE}=${locale}; Path=/; Max-Age=${LANGUAGE_KEPT_DAYS * 24 * 60 * 60}; SameSite=Lax`,
  );
  return locale;
}
