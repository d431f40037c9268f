import type { Card, Kind, Paged } from './catalogue';

/** Their ids travel with every signed-in page. */
export const MAX_FAVORITES = 200;

export interface FavoriteCount {
  kind: Kind;
  count: number;
}

interface Favorite {
  kind: Kind;
  entry: Card;
}

/** Newest first. `counts` covers every kind, whichever one is listed. */
export type Favorites = Paged<Favorite, { counts: FavoriteCount[] }>;
