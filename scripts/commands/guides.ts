import { readdirSync, readFileSync } from 'node:fs';
import { directionOf, type Locale, localeOrDefault } from '../../cms/src/shared/locales';
import { TOKENS_CSS } from '../../styles/tokens';
import { ensureChromium, systemChromium } from '../checks/chromium';
import { fromRoot } from '../setup/stamps.cjs';

const FOLDER = 'cms/seed/guides';

const HEADERS: Record<Locale, string> = {
  ar: 'دربي <small>دليل مجاني، اطبعه وشاركه</small>',
  en: 'Darbi <small>A free guide to print and share</small>',
};
const SCRIPT_RANGES = { arabic: 'U+0600-06FF', latin: 'U+0000-00FF, U+2000-206F' };

const read = (file: string, encoding: BufferEncoding = 'utf8'): string =>
  readFileSync(fromRoot(file), encoding);

/** Fixed weights: Chromium would embed the portal's variable font as drawings, at several times the size. */
const fontFaces = (): string[] =>
  Object.entries(SCRIPT_RANGES).flatMap(([script, range]) =>
    [400, 600].map((weight) => {
      const font = read(
        `node_modules/@fontsource/readex-pro/files/readex-pro-${script}-${weight}-normal.woff2`,
        'base64',
      );
      return `@font-face{font-family:'Readex Pro';font-weight:${weight};unicode-range:${range};src:url(data:font/woff2;base64,${font})}`;
    }),
  );

const pageOf = (body: string, locale: Locale): string => `<!doctype html>
  <html lang="${locale}" dir="${directionOf(locale)}">
  <title>${/<h1>(.+)<\/h1>/.exec(body)?.[1]}</title>
  <style>${fontFaces().join('')}${TOKENS_CSS}${read(`${FOLDER}/print.css`)}</style>
  <header>${read('public/favicon.svg')}${HEADERS[locale]}</header>
  <main>${body}</main>`;

/**
 * Prints each starter guide, `<slug>.<language>.md`, to the PDF beside it.
 * After editing a guide, run `npm run guides` and commit the PDFs.
 */
export async function printGuides(): Promise<void> {
  // Loaded here, since no other command needs these development packages.
  const [{ chromium }, { marked }] = await Promise.all([import('playwright'), import('marked')]);
  await ensureChromium();
  const browser = await chromium.launch({ executablePath: systemChromium() });
  try {
    const page = await browser.newPage();
    for (const file of readdirSync(fromRoot(FOLDER)).filter((name) => name.endsWith('.md'))) {
      const path = fromRoot(FOLDER, file.replace(/md$/, 'pdf'));
      const body = await marked(read(`${FOLDER}/${file}`));
      await page.setContent(pageOf(body, localeOrDefault(file.split('.').at(-2))));
      await page.evaluate(() => document.fonts.ready);
      await page.pdf({ path, preferCSSPageSize: true, printBackground: true, tagged: true, outline: true });
      console.log(path);
    }
  } finally {
    await browser.close();
  }
}
