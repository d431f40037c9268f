import type { i18n as Translator, TFunction, TOptions } from 'i18next';
import { I18nContext } from 'next-i18next/pages';
import { useContext } from 'react';
import type { Locale } from '@shared/locales';
import { useLocale } from './locale';

type Texts = { t: TFunction };

/** A text with no blanks is the same for everyone, so the server looks it up once. In development its file may change. */
const plainTexts = new Map<string, Map<string, string>>();
const KEEPS_TEXTS = process.env.NODE_ENV === 'production';

const byTranslator = new WeakMap<Translator, Map<string, Texts>>();

function textsOf(i18n: Translator, locale: Locale, namespaces: string | string[], name: string): Texts {
  const lookUp = i18n.getFixedT(locale, namespaces);
  const known = plainTexts.get(name) ?? new Map<string, string>();
  plainTexts.set(name, known);

  function t(key: string | string[], options?: TOptions): string {
    if (options || typeof key !== 'string') return lookUp(key, options);
    let text = known.get(key);
    if (text === undefined) {
      text = lookUp(key);
      if (KEEPS_TEXTS && i18n.exists(key, { lng: locale, ns: namespaces })) known.set(key, text);
    }
    return text;
  }
  return { t: t as TFunction };
}

/**
 * The page's texts, from the first namespace that has each. react-i18next's own hook copies the translator for every
 * component, to follow texts that load later. A page here arrives with all of its own.
 */
export function useTranslation(namespaces: string | string[] = 'common'): Texts {
  const { i18n } = useContext(I18nContext);
  const locale = useLocale();
  const made = byTranslator.get(i18n) ?? new Map<string, Texts>();
  byTranslator.set(i18n, made);

  const name = `${locale}:${String(namespaces)}`;
  const texts = made.get(name) ?? textsOf(i18n, locale, namespaces, name);
  made.set(name, texts);
  return texts;
}
