import { type ReactNode, use } from 'react';
import type { Locale } from '@shared/locales';
import { LocaleContext } from '@/components/ui/locale';
import { learnTexts, type Texts, translator } from '@/components/ui/texts';
import { SHELL_NAMESPACES } from '@/services/page';

type ShellTexts = Record<(typeof SHELL_NAMESPACES)[number], Texts[string]>;

const FILES: Record<Locale, () => Promise<ShellTexts>> = {
  ar: () => import('./texts/ar'),
  en: () => import('./texts/en'),
};

const arriving: Partial<Record<Locale, Promise<void>>> = {};

/** A move between pages brings only that page's own texts, so a change of language fetches the rest. */
const fetchShellTexts = (locale: Locale): Promise<void> =>
  (arriving[locale] ??= FILES[locale]().then(
    ({ common, errors, search }) => learnTexts(locale, { common, errors, search }),
    () => new Promise(() => location.reload()),
  ));

interface LanguageProps {
  locale: Locale;
  /** None on a page that failed before its loader ran. */
  texts?: Texts;
  children: ReactNode;
}

export function Language({ locale, texts, children }: LanguageProps): ReactNode {
  if (texts) {
    learnTexts(locale, texts);
    if (!SHELL_NAMESPACES.every((namespace) => translator.hasResourceBundle(locale, namespace)))
      use(fetchShellTexts(locale));
  }
  return <LocaleContext value={locale}>{children}</LocaleContext>;
}
