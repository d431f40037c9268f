import type { Next } from 'koa';
import { SETTINGS_STAMP_HEADER } from '../../../shared/site';
import { repeatKeptReply } from '../../catalogue/controllers/cached';
import { catalogueIfCurrent } from '../../catalogue/snapshot';
import { settingsStampOf } from '../../site-settings';
import { clientAddress } from '../client-address';
import type { Context } from '../routes';
import { noteVisit } from '../turns';

/** Answers a repeated catalogue read before Strapi's middlewares and router, which cost far more than the reply. */
export default () =>
  async (ctx: Context, next: Next): Promise<void> => {
    // Here, since a busy client must make room for the readers of kept replies too.
    noteVisit(clientAddress(ctx));
    const catalogue = catalogueIfCurrent();
    if (catalogue) ctx.set(SETTINGS_STAMP_HEADER, settingsStampOf(catalogue));
    if (!repeatKeptReply(ctx)) await next();
  };
