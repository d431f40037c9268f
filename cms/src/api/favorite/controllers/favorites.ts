import { pageOf } from '../../../domain/paging';
import { toCard } from '../../../platform/catalogue/present';
import { currentCatalogue } from '../../../platform/catalogue/snapshot';
import { cappedPagingOf, localeOf, parseInput } from '../../../platform/http/input';
import type { Context } from '../../../platform/http/routes';
import { viewerOf } from '../../../platform/http/viewer';
import { KINDS } from '../../../shared/kinds';
import type { Favorites } from '../../../shared/favorites';
import { object, string } from '../../../shared/validation';
import { addFavorite, countsByKind, favoriteEntriesOf, removeFavorite } from '../services/favorites';

const kindQuery = object({ kind: string().oneOf(KINDS) });

export async function listFavorites(ctx: Context): Promise<Favorites> {
  const { kind: wanted } = parseInput(kindQuery, ctx.query);
  const { page, pageSize } = cappedPagingOf(ctx);
  const locale = localeOf(ctx);
  const catalogue = await currentCatalogue();
  const all = await favoriteEntriesOf(catalogue, viewerOf(ctx).id);
  const ofKind = (kind: string) => all.filter((entry) => entry.kind === kind);
  const { data, meta } = pageOf(wanted ? ofKind(wanted) : all, page, pageSize);
  return {
    data: data.map((entry) => ({ kind: entry.kind, entry: toCard(catalogue, entry, locale) })),
    meta: {
      ...meta,
      counts: countsByKind(all),
    },
  };
}

export async function favour(ctx: Context): Promise<{ ok: true }> {
  await addFavorite(await currentCatalogue(), viewerOf(ctx).id, ctx.params.documentId ?? '');
  return { ok: true };
}

export async function unfavour(ctx: Context): Promise<{ ok: true }> {
  await removeFavorite(viewerOf(ctx).id, ctx.params.documentId ?? '');
  return { ok: true };
}
