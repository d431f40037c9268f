import type { Kind } from '@shared/catalogue';
import { isKind } from '@shared/kinds';
import type { Favorites } from '@shared/favorites';
import { listFavorites } from '../favorites';
import { pageNumberOf, textOf } from '../query';
import { requirePageInRange } from './load-list';
import type { PageRequest } from './load-page';

export interface FavoritesPage {
  favorites: Favorites;
  /** Null for all kinds. */
  tab: Kind | null;
}

export async function loadFavorites({ cms, query, path }: PageRequest): Promise<FavoritesPage> {
  const asked = textOf(query.tab);
  const kind = isKind(asked) ? asked : undefined;
  const favorites = await listFavorites(cms, { kind, page: pageNumberOf(query.page) });
  // A tab goes with its last favorite, and may still be remembered or linked to.
  if (kind && favorites.meta.pagination.total === 0)
    return { favorites: await listFavorites(cms, {}), tab: null };
  requirePageInRange(favorites.meta.pagination, path, { tab: kind });
  return { favorites, tab: kind ?? null };
}
