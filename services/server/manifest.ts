import type { GetServerSideProps } from 'next';
import { directionOf, localeOrDefault, localisedPath } from '@shared/locales';
import { DEFAULT_SITE_SETTINGS } from '@shared/site';
import ar from '../../locales/ar/common.json';
import en from '../../locales/en/common.json';
import { COLOURS } from '../../styles/tokens';
import { paths } from '../paths';
import { getSiteSettings } from '../site';
import { serverCms } from './cms';

const ICONS = [
  { src: '/icons/192.png', sizes: '192x192', purpose: 'any' },
  { src: '/icons/512.png', sizes: '512x512', purpose: 'any' },
  { src: '/icons/maskable.png', sizes: '512x512', purpose: 'maskable' },
].map((icon) => ({ ...icon, type: 'image/png' }));

/** What a phone needs to put the portal on its home screen. Both languages are one app. */
export const serveManifest: GetServerSideProps = async ({ req, res, ...context }) => {
  const locale = localeOrDefault(context.locale);
  const texts = { ar, en }[locale];
  const site = await getSiteSettings(serverCms(locale, { req })).catch(() => null);
  const name = (site ?? DEFAULT_SITE_SETTINGS).siteName || texts.siteName;
  const shortcuts = [
    [texts.menu.careerTest, paths.careerTest],
    [texts.menu.studyPlan, paths.studyPlan],
  ] as const;

  res.setHeader('Content-Type', 'application/manifest+json; charset=utf-8');
  // A phone asks for it with every page.
  res.setHeader('Cache-Control', site ? 'public, max-age=86400' : 'no-store');
  res.end(
    JSON.stringify({
      id: '/',
      name,
      short_name: name,
      description: texts.footer.about,
      lang: locale,
      dir: directionOf(locale),
      start_url: localisedPath(paths.home, locale),
      scope: '/',
      display: 'standalone',
      theme_color: COLOURS.tealDeep,
      background_color: COLOURS.sand,
      icons: ICONS,
      shortcuts: shortcuts.map(([label, path]) => ({ name: label, url: localisedPath(path, locale) })),
    }),
  );
  return { props: {} };
};
