import type { ResourceLanguage } from 'i18next';
import { serverSideTranslations } from 'next-i18next/pages/serverSideTranslations';
import type { Locale } from '@shared/locales';
import i18nConfig from '../../next-i18next.config';

const loaded = new Map<string, ResourceLanguage>();

/** A page's texts. They are read once, unless the files are being edited. */
export async function textsOf(locale: Locale, namespaces: readonly string[]): Promise<ResourceLanguage> {
  const key = [locale, ...namespaces].join();
  const texts: ResourceLanguage =
    loaded.get(key) ??
    (await serverSideTranslations(locale, [...namespaces], i18nConfig))._nextI18Next?.initialI18nStore[
      locale
    ] ??
    {};
  if (!i18nConfig.reloadOnPrerender) loaded.set(key, texts);
  return texts;
}
