import type { EmotionCache } from '@emotion/cache';
import { CacheProvider } from '@emotion/react';
import { ThemeProvider } from '@mui/material/styles';
import type { ComponentType, ReactNode } from 'react';
import type { Locale } from '@shared/locales';
import { createEmotionCache } from '@/styles/emotion';
import { THEMES } from '@/styles/theme';
import { useLocale } from '../locale';
import { useHydrated } from '../useHydrated';

const caches: Partial<Record<Locale, EmotionCache>> = {};

/**
 * The theme comes with each MUI component rather than with the app, so a page that has none does not load it. They all
 * open over the page, so the server draws none.
 */
export function themed<Props extends object>(Component: ComponentType<Props>): ComponentType<Props> {
  return function Themed(props: Props): ReactNode {
    const locale = useLocale();
    if (!useHydrated()) return null;
    return (
      <CacheProvider value={(caches[locale] ??= createEmotionCache(locale))}>
        <ThemeProvider theme={THEMES[locale]}>
          <Component {...props} />
        </ThemeProvider>
      </CacheProvider>
    );
  };
}
