import type { Locale } from '@shared/locales';
import { DEFAULT_SITE_SETTINGS, type SiteSettings } from '@shared/site';
import { getSiteSettings } from '../site';
import type { ServerCms } from './cms';

const known: Partial<Record<Locale, { settings: SiteSettings; stamp: string }>> = {};

/** Keeps the site's name and logo on the page while the CMS is down. */
export const lastSettings = (locale: Locale): SiteSettings =>
  known[locale]?.settings ?? DEFAULT_SITE_SETTINGS;

/** Asks the CMS only if the page's other calls have not shown that the settings are unchanged. */
export async function currentSettings(cms: ServerCms, locale: Locale): Promise<SiteSettings> {
  const last = known[locale];
  if (last && last.stamp === cms.settingsStamp()) return last.settings;
  const settings = await getSiteSettings(cms);
  const stamp = cms.settingsStamp();
  if (stamp) known[locale] = { settings, stamp };
  return settings;
}
