import { errors } from '@strapi/utils';
import type { Layout } from '../../../content-model/layout';
import { afterCommit, inTransaction } from '../../../database/transactions';
import type { Kind } from '../../../shared/catalogue';
import { DEFAULT_LOCALE } from '../../../shared/locales';
import { rememberUnpublishing } from '../../importing/services/memory';
import type { Fields } from '../definition';
import { DEFINITIONS, kindOfUid, layoutOfKind } from '../kinds';
import { markAllStale, markStale } from '../services/snapshot';
import { settleIdentity } from './identity';
import { restoreIncomingLinks } from './incoming-links';
import { levelLanguages } from './levelling';

const SAVES = ['create', 'update', 'clone'];
const WRITES = [...SAVES, 'publish', 'unpublish', 'discardDraft', 'delete'];

interface Write {
  documentId?: string;
  locale?: string | string[];
  status?: string;
  data?: Fields;
}

async function checkSave(kind: Kind, layout: Layout, action: string, params: Write): Promise<void> {
  // A copy is a new document, so it cannot keep the original's identity.
  const data = (params.data = {
    ...params.data,
    ...(action === 'clone' && { slug: null, code: null, escoCode: null }),
  });
  const problems = {
    ...(await settleIdentity(layout, data, action === 'update' ? params.documentId : undefined)),
    ...(await DEFINITIONS[kind].check?.(data)),
  };
  const details = Object.entries(problems).map(([field, message]) => ({
    path: [field],
    message,
    name: 'ValidationError',
  }));
  if (details[0]) throw new errors.ValidationError(details[0].message, { errors: details });
}

async function storedVersions(
  layout: Layout,
  documentId?: string,
): Promise<{ locale: string; publishedAt: string | null }[]> {
  return documentId
    ? strapi.db.query(layout.uid).findMany({ where: { documentId }, select: ['locale', 'publishedAt'] })
    : [];
}

function write<Result>(
  kind: Kind,
  action: string,
  params: Write,
  next: () => Promise<Result>,
): Promise<Result> {
  const layout = layoutOfKind(kind);
  return inTransaction(async (db) => {
    if (SAVES.includes(action)) await checkSave(kind, layout, action, params);
    const before = await storedVersions(layout, params.documentId);
    const result = await next();
    const documentId = (result as { documentId?: string } | null)?.documentId ?? params.documentId;
    if (!documentId) return result;

    const locale = [params.locale ?? DEFAULT_LOCALE].flat()[0] ?? DEFAULT_LOCALE;
    const isNewLanguage = !before.some((version) => version.locale === locale);
    const publishes = action === 'publish' || (SAVES.includes(action) && params.status === 'published');
    const changed = [{ kind, documentId }];

    if (SAVES.includes(action) || action === 'discardDraft') {
      await levelLanguages(db, layout, { documentId, locale, published: false, isNewLanguage });
    }
    if (publishes && layout.hasDrafts) {
      await levelLanguages(db, layout, { documentId, locale, published: true, isNewLanguage });
      const wasLive = before.some((version) => version.locale === locale && version.publishedAt !== null);
      if (!wasLive) changed.push(...(await restoreIncomingLinks(db, layout, [documentId])));
    }
    if (action === 'unpublish') await rememberUnpublishing(db, documentId);
    await afterCommit(() => changed.forEach((entry) => markStale(entry.kind, entry.documentId)));
    return result;
  });
}

/** Every write to content passes here, from the admin or from code. */
export function watchContentWrites(): void {
  strapi.documents.use((context, next) => {
    const kind = kindOfUid(context.uid);
    return kind && WRITES.includes(context.action)
      ? write(kind, context.action, context.params as Write, async () => next())
      : next();
  });
  for (const event of ['media.update', 'media.delete']) strapi.eventHub.on(event, async () => markAllStale());
}
