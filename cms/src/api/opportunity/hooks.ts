import { instantOf } from '../../domain/booking/zones';
import { type Catalogue, Collection, versionOf } from '../../platform/catalogue/collection';
import type { Entry } from '../../platform/catalogue/definition';
import { amendDays, checkDays } from '../../platform/catalogue/editing/days';
import type { Hooks } from '../../platform/catalogue/hooks';
import { siteSettingsOf } from '../../platform/site-settings';
import { addDays, isRealDate } from '../../shared/days';
import { DEFAULT_LOCALE } from '../../shared/locales';

/** The first instant after its last day, on the portal's clock. */
function endOf(entry: Entry, timeZone: string): number {
  const endsOn = String(versionOf(entry, DEFAULT_LOCALE).endsOn);
  return isRealDate(endsOn) ? instantOf(`${addDays(endsOn, 1)}T00:00`, timeZone) : 0;
}

function withPlaces(entry: Entry, governorates: string[]): Entry {
  const isEverywhere = !entry.links.locations?.length;
  return {
    ...entry,
    links: isEverywhere ? { ...entry.links, locations: governorates } : entry.links,
    versions: Object.fromEntries(
      Object.entries(entry.versions).map(([locale, version]) => [locale, { ...version, isEverywhere }]),
    ),
  };
}

function currentOpportunities(stored: Catalogue, now: number): Collection {
  const { timeZone } = siteSettingsOf(stored);
  const governorates = stored.locations.entries.map(({ documentId }) => documentId);
  const current = stored.opportunities.entries.filter((entry) => endOf(entry, timeZone) > now);
  return new Collection(
    'opportunities',
    current.map((entry) => withPlaces(entry, governorates)),
  );
}

function firstEnd(served: Catalogue): number {
  const { timeZone } = siteSettingsOf(served);
  return served.opportunities.entries.reduce(
    (first, entry) => Math.min(first, endOf(entry, timeZone)),
    Infinity,
  );
}

export const opportunityHooks: Hooks = {
  opportunities: {
    amend: amendDays('startsOn', 'endsOn'),
    check: (changes, stored) => checkDays({ ...stored, ...changes }, 'startsOn', 'endsOn'),
    settle: { reads: ['site-settings', 'locations'], collection: currentOpportunities, until: firstEnd },
  },
};
