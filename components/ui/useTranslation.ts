import type { TFunction, TOptions } from 'i18next';
import { useContext, useMemo } from 'react';
import { I18nContext } from 'react-i18next';
import { useLocale } from './locale';

const HAS_PLACEHOLDER = /\{\{|\$t\(/;

/**
 * Translates into the page's language, from the first of the namespaces that has the key.
 * react-i18next's hook copies the whole i18next instance for each component, which took a fifth of a page's time.
 */
export function useTranslation(namespaces: string | string[] = 'common'): { t: TFunction } {
  const { i18n } = useContext(I18nContext);
  const locale = useLocale();
  const names = String(namespaces);

  return useMemo(() => {
    const ns = names.split(',');
    function t(key: string, options?: TOptions): string {
      // Most texts are plain, and need only looking up.
      const text: unknown = !options && i18n.getResource(locale, ns[0] ?? '', key);
      if (typeof text === 'string' && !HAS_PLACEHOLDER.test(text)) return text;
      return i18n.t(key, { lng: locale, ns, ...options });
    }
    return { t: t as TFunction };
  }, [i18n, locale, names]);
}
