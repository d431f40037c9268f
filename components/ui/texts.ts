import { createInstance, type ResourceLanguage, type TFunction, type TOptions } from 'i18next';
import type { Locale } from '@shared/locales';
import { useLocale } from './locale';

/** A language's texts, by namespace. */
export type Texts = ResourceLanguage;

/** One for the whole process or tab, since the texts are the same for everyone. */
export const translator = createInstance({
  // Every string exists in both languages, so a page carries only its own.
  fallbackLng: false,
  resources: {},
  initAsync: false,
  interpolation: { escapeValue: false },
  saveMissing: true,
  missingKeyHandler: (languages, namespace, key) =>
    console.error(`Missing translation: ${languages.join()} ${namespace}:${key}`),
});
void translator.init();

/** In development a file may have changed since it was read. */
const KEEPS_TEXTS = process.env.NODE_ENV !== 'development';

export function learnTexts(locale: Locale, texts: Texts): void {
  for (const [namespace, bundle] of Object.entries(texts))
    if (!KEEPS_TEXTS || !translator.hasResourceBundle(locale, namespace))
      translator.addResourceBundle(locale, namespace, bundle);
}

function lookUpIn(locale: Locale, namespaces: string | string[]): { t: TFunction } {
  const lookUp = translator.getFixedT(locale, namespaces);
  const plainTexts = new Map<string, string>();

  function t(key: string | string[], options?: TOptions): string {
    if (options || typeof key !== 'string') return lookUp(key, options);
    let text = plainTexts.get(key);
    if (text === undefined) {
      text = lookUp(key);
      if (KEEPS_TEXTS && translator.exists(key, { lng: locale, ns: namespaces })) plainTexts.set(key, text);
    }
    return text;
  }
  return { t: t as TFunction };
}

const lookUps = new Map<string, { t: TFunction }>();

/**
 * The page's texts, from the first namespace that has each. react-i18next's own hook copies the translator for every
 * component, to follow texts that load later. Here they are all in place before a page is drawn.
 */
export function useTranslation(namespaces: string | string[] = 'common'): { t: TFunction } {
  const locale = useLocale();
  const name = `${locale}:${String(namespaces)}`;
  const found = lookUps.get(name) ?? lookUpIn(locale, namespaces);
  lookUps.set(name, found);
  return found;
}
