import { DEFAULT_LOCALE, isLocale, type Locale } from '@shared/locales';
import { ALL_COPIES } from '@/services/offline';

export interface Address {
  /** Absent when the address names none. */
  locale?: Locale;
  /** Without the language, and with the query. */
  path: string;
}

export function readAddress(pathname: string, search: string): Address {
  const [, first, ...rest] = pathname.split('/');
  if (!isLocale(first)) return { path: pathname + search };
  return { ...(first !== DEFAULT_LOCALE && { locale: first }), path: `/${rest.join('/')}${search}` };
}

/** The copy that stands for a page, if any does. Only the form of `/itsn` is chosen by the query. */
export function copyFor(path: string): string | undefined {
  const { pathname, searchParams } = new URL(path, 'https://portal');
  const route = pathname.replace(/\/$/, '');
  const needs = (searchParams.get('needs') ?? searchParams.get('Needs'))?.toLowerCase().replace(' ', '-');
  return [`${route}?needs=${needs}`, route].find((one) => ALL_COPIES.includes(one));
}
