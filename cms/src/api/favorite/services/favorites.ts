import { type Catalogue, versionOf } from '../../../platform/catalogue/collection';
import type { Entry } from '../../../platform/catalogue/definition';
import { currentCatalogue } from '../../../platform/catalogue/snapshot';
import { withAccountLocked } from '../../../platform/users/lock';
import { ownedRecords, type PersonalData } from '../../../platform/users/personal-data';
import { DEFINITIONS, KINDS, isKind } from '../../../shared/kinds';
import { PortalError } from '../../../shared/errors';
import type { FavoriteCount } from '../../../shared/favorites';
import { MAX_FAVORITES } from '../../../shared/favorites';
import { DEFAULT_LOCALE } from '../../../shared/locales';

const FAVORITE = 'api::favorite.favorite';

interface FavoriteRecord {
  kind: string;
  entryId: string;
  createdAt: string;
}

const favorites = () => strapi.db.query(FAVORITE);

const recordsOf = (userId: number): Promise<FavoriteRecord[]> =>
  favorites().findMany({
    where: { userId },
    select: ['kind', 'entryId', 'createdAt'],
    orderBy: { id: 'desc' },
  });

const entryOf = (catalogue: Catalogue, { kind, entryId }: FavoriteRecord): Entry | undefined =>
  isKind(kind) ? catalogue[kind].byId.get(entryId) : undefined;

export const favoriteIdsOf = async (userId: number): Promise<string[]> =>
  (await recordsOf(userId)).map(({ entryId }) => entryId);

/** Newest first. An unpublished entry is left out, and is back once it is published again. */
export const favoriteEntriesOf = async (catalogue: Catalogue, userId: number): Promise<Entry[]> =>
  (await recordsOf(userId)).flatMap((record) => entryOf(catalogue, record) ?? []);

export const countsByKind = (favorites: Entry[]): FavoriteCount[] =>
  KINDS.map((kind) => ({ kind, count: favorites.filter((entry) => entry.kind === kind).length })).filter(
    ({ count }) => count > 0,
  );

/** A documentId is unique across kinds, so a card needs to know no more than that. */
export async function addFavorite(catalogue: Catalogue, userId: number, entryId: string): Promise<void> {
  const kind = KINDS.find((name) => !DEFINITIONS[name].internal && catalogue[name].byId.has(entryId));
  if (!kind) throw new PortalError('not-found');
  await withAccountLocked(userId, async () => {
    const kept = await recordsOf(userId);
    if (kept.some((record) => record.entryId === entryId)) return;
    if (kept.length >= MAX_FAVORITES) {
      // One that is no longer shown cannot be removed by hand, so it gives way.
      const hidden = kept.findLast((record) => !entryOf(catalogue, record));
      if (!hidden) throw new PortalError('favorites-full');
      await removeFavorite(userId, hidden.entryId);
    }
    await favorites().create({ data: { userId, kind, entryId } });
  });
}

export async function removeFavorite(userId: number, entryId: string): Promise<void> {
  await favorites().deleteMany({ where: { userId, entryId } });
}

export const favoriteData: PersonalData = {
  ...ownedRecords('favorites', FAVORITE),
  async export(userId) {
    const catalogue = await currentCatalogue();
    return (await recordsOf(userId)).map((record) => {
      const entry = entryOf(catalogue, record);
      return { ...record, slug: entry?.slug, title: entry && versionOf(entry, DEFAULT_LOCALE).title };
    });
  },
};
