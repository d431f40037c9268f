import { LRUCache } from 'lru-cache';
import type { Locale } from '../../../shared/locales';
import { REQUEST_ID_HEADER } from '../../../shared/log';
import { SETTINGS_STAMP_HEADER } from '../../../shared/site';
import { localeOf } from '../../http/input';
import type { Context } from '../../http/routes';
import { keepPrivate } from '../../http/viewer';
import { type Catalogue, derivedFrom } from '../collection';
import { catalogueWithDraft } from '../preview';
import { catalogueIfCurrent, currentCatalogue } from '../snapshot';

const CACHE_BYTES = 24 * 1024 * 1024;
const HEADER_BYTES = 1500;

interface KeptReply {
  body: Buffer;
  /** What Strapi's middlewares and router gave a request that named no origin. */
  envelope?: { headers: [string, string][]; route: Context['state']['route'] };
}

const repliesOf = derivedFrom<Catalogue, LRUCache<string, KeptReply>>(
  () =>
    new LRUCache({
      maxSize: CACHE_BYTES,
      sizeCalculation: ({ body }, address) => body.length + address.length + HEADER_BYTES,
    }),
);

const isPlainRead = (ctx: Context): boolean => ctx.method === 'GET' && !ctx.get('Origin');

const envelopeOf = ({ response, state }: Context): KeptReply['envelope'] => ({
  headers: Object.entries(response.headers)
    .filter(([name]) => name !== REQUEST_ID_HEADER && name !== SETTINGS_STAMP_HEADER)
    .map(([name, value]) => [name, String(value)]),
  route: state.route,
});

/** Repeats a kept reply, if there is one, without waiting for anything. Says whether it did. */
export function repeatKeptReply(ctx: Context): boolean {
  const catalogue = isPlainRead(ctx) && catalogueIfCurrent();
  const kept = catalogue && repliesOf(catalogue).get(ctx.url);
  if (!kept || !kept.envelope) return false;
  for (const [name, value] of kept.envelope.headers) ctx.set(name, value);
  ctx.state.route = kept.envelope.route;
  ctx.body = kept.body;
  return true;
}

export interface PublicRead {
  ctx: Context;
  catalogue: Catalogue;
  locale: Locale;
}

/** A public handler whose reply depends on the address and published content alone. It is kept until the next publish, unless it is a preview. */
export const cachedReply =
  (build: (read: PublicRead) => object | Promise<object>) =>
  async (ctx: Context): Promise<Buffer | object> => {
    if (ctx.query.preview !== undefined) {
      keepPrivate(ctx);
      return build({
        ctx,
        catalogue: await catalogueWithDraft(String(ctx.query.preview), new Date()),
        locale: localeOf(ctx),
      });
    }
    const catalogue = await currentCatalogue();
    const replies = repliesOf(catalogue);
    let reply = replies.get(ctx.url);
    if (!reply) {
      reply = { body: Buffer.from(JSON.stringify(await build({ ctx, catalogue, locale: localeOf(ctx) }))) };
      replies.set(ctx.url, reply);
    }
    ctx.type = 'json';
    // A repeat skips the route's guard, so nothing that a session was needed for may be repeated.
    if (isPlainRead(ctx) && !ctx.state.viewerSession) reply.envelope = envelopeOf(ctx);
    return reply.body;
  };
