import createCache, { type EmotionCache } from '@emotion/cache';
import rtlPlugin from '@mui/stylis-plugin-rtl';
import { prefixer } from 'stylis';
import { directionOf, type Locale } from '@shared/locales';

/** MUI's styles go first in the head, so that a CSS Module wins over them. */
export function createEmotionCache(locale: Locale): EmotionCache {
  const key = directionOf(locale);
  const insertionPoint =
    document.querySelector<HTMLElement>('meta[name="emotion-insertion-point"]') ?? undefined;
  return createCache({
    key,
    insertionPoint,
    stylisPlugins: key === 'rtl' ? [prefixer, rtlPlugin] : [prefixer],
  });
}
