import arabic from '@fontsource-variable/readex-pro/files/readex-pro-arabic-wght-normal.woff2';
import latin from '@fontsource-variable/readex-pro/files/readex-pro-latin-wght-normal.woff2';
import type { Locale } from '@shared/locales';

/** Asked for beside the styles, so that text does not jump when they arrive. Digits and spaces are in the Latin file. */
export const FIRST_FONTS: Record<Locale, string[]> = { ar: [arabic, latin], en: [latin] };
