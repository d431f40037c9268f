import type { SSRConfig } from 'next-i18next/pages';
import { serverSideTranslations } from 'next-i18next/pages/serverSideTranslations';
import type { Locale } from '@shared/locales';
import i18nConfig from '../../next-i18next.config';

/** Translations that the header, footer and error screens need. */
const SHELL_NAMESPACES = ['common', 'errors', 'search'];

const loaded = new Map<string, SSRConfig>();

/** The props that give a page its texts. They are read once, unless the files are being edited. */
export async function translations(locale: Locale, namespaces: string[] = []): Promise<SSRConfig> {
  const key = [locale, ...namespaces].join();
  const props =
    loaded.get(key) ??
    (await serverSideTranslations(locale, [...SHELL_NAMESPACES, ...namespaces], i18nConfig));
  if (!i18nConfig.reloadOnPrerender) loaded.set(key, props);
  return props;
}
