import { createContext, useContext } from 'react';
import { DEFAULT_LOCALE, directionOf, type Locale } from '@shared/locales';

export const LocaleContext = createContext<Locale>(DEFAULT_LOCALE);

export const useLocale = (): Locale => useContext(LocaleContext);

/** Spread on an element whose text may be in the other language. */
export const inLanguage = (lang: Locale): { lang: Locale; dir: 'rtl' | 'ltr' } => ({
  lang,
  dir: directionOf(lang),
});
