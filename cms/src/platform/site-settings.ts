import { createHash } from 'node:crypto';
import { environment } from '../environment';
import { callsCanConnect } from '../integrations/turn';
import { DEFAULT_LOCALE, type Locale, LOCALES } from '../shared/locales';
import { DEFAULT_SITE_SETTINGS, type SiteSettings } from '../shared/site';
import { type Catalogue, derivedFrom, versionOf } from './catalogue/collection';

const videoOffered = callsCanConnect(environment);

export function siteSettingsOf(catalogue: Catalogue, locale: Locale = DEFAULT_LOCALE): SiteSettings {
  const [entry] = catalogue['site-settings'].entries;
  const stored = entry && versionOf(entry, locale);
  const given = Object.keys(DEFAULT_SITE_SETTINGS)
    .map((name) => [name, stored?.[name] ?? ''])
    .filter(([, value]) => value !== '');
  return { ...DEFAULT_SITE_SETTINGS, ...Object.fromEntries(given), videoOffered };
}

/** Changes when the settings do, and is the same in every process. */
export const settingsStampOf = derivedFrom<Catalogue, string>((catalogue) =>
  createHash('sha256')
    .update(JSON.stringify(LOCALES.map((locale) => siteSettingsOf(catalogue, locale))))
    .digest('base64url')
    .slice(0, 12),
);
