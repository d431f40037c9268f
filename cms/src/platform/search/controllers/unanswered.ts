import { escapeText } from 'entities';
import { languageOfText } from '../../../shared/bidi';
import { PortalError } from '../../../shared/errors';
import { DEFINITIONS } from '../../../shared/kinds';
import type { Locale } from '../../../shared/locales';
import { answerSchema, synonymSchema, type UnansweredList } from '../../../shared/unanswered';
import { inTransaction } from '../../database/transactions';
import { parseInput } from '../../http/input';
import type { Context } from '../../http/routes';
import type { StaffRoute } from '../../strapi/routes';
import { FAILED_SEARCH_UID, WITHHELD } from '../failed-searches';
import { findEntries } from '../live-index';

const SHOWN = 200;

interface Row {
  documentId: string;
  query: string;
  count: number;
  asked: number | null;
  lastDay: string;
}

const rows = () => strapi.db.query(FAILED_SEARCH_UID);

const languageOf = (text: string): Locale => languageOfText(text) ?? 'en';

async function list(): Promise<{ data: UnansweredList }> {
  const found: Row[] = await rows().findMany({
    where: { folded: { $ne: WITHHELD.folded } },
    orderBy: [{ count: 'desc' }, { id: 'desc' }],
    limit: SHOWN,
  });
  const withheld: Row | null = await rows().findOne({ where: { folded: WITHHELD.folded } });
  return {
    data: {
      rows: found.map(({ documentId, query, count, asked, lastDay }) => ({
        documentId,
        query,
        lastDay,
        searched: count - (asked ?? 0),
        asked: asked ?? 0,
      })),
      withheld: withheld?.count ?? 0,
    },
  };
}

/** Takes the row off the list together with its fix, so that two editors cannot both add one. */
const settle = (ctx: Context, fix?: () => Promise<unknown>): Promise<{ data: { done: true } }> =>
  inTransaction(async () => {
    const { count } = await rows().deleteMany({ where: { documentId: String(ctx.params.documentId) } });
    if (count === 0) throw new PortalError('not-found');
    await fix?.();
    return { data: { done: true } };
  });

async function addSynonym(ctx: Context): ReturnType<typeof settle> {
  const { words, means } = parseInput(synonymSchema, ctx.request.body?.data);
  const { entries, approximate } = await findEntries(means.split(/[,،]/)[0] ?? '');
  if (entries.length === 0 || approximate) throw new PortalError('synonym-finds-nothing');
  return settle(ctx, () =>
    strapi
      .documents(DEFINITIONS['search-synonyms'].uid)
      .create({ locale: languageOf(means), data: { title: means, everydayWords: words } }),
  );
}

function addAnswer(ctx: Context): ReturnType<typeof settle> {
  const { question, answer } = parseInput(answerSchema, ctx.request.body?.data);
  const description = escapeText(answer).replaceAll('\n', '<br>');
  return settle(ctx, () =>
    strapi.documents(DEFINITIONS.faqs.uid).create({
      locale: languageOf(answer),
      status: 'published',
      data: { title: question, description, group: 'planning' },
    }),
  );
}

const permission = 'unanswered';

export const UNANSWERED_ROUTES: StaffRoute[] = [
  { method: 'GET', path: '/unanswered', permission, handler: list },
  { method: 'POST', path: '/unanswered/:documentId/synonym', permission, handler: addSynonym },
  { method: 'POST', path: '/unanswered/:documentId/answer', permission, handler: addAnswer },
  { method: 'POST', path: '/unanswered/:documentId/dismissal', permission, handler: (ctx) => settle(ctx) },
];
