import { createHash, randomBytes } from 'node:crypto';
import { daysAfter } from '../../../domain/time';
import { undoableDelete } from '../../../platform/http/undo';
import { findAccount, findUser } from '../../../platform/users/accounts';
import { withAccountLocked } from '../../../platform/users/lock';
import { ownedRecords } from '../../../platform/users/personal-data';
import type { Account } from '../../../shared/accounts';
import { PortalError } from '../../../shared/errors';
import type { Locale } from '../../../shared/locales';
import {
  type NewParentLink,
  type OpenedParentLink,
  PARENT_LINK,
  type ParentLink,
  type ParentPage,
  type ParentTicks,
  showsSomething,
} from '../../../shared/parent-pages';
import { parentViewOf } from './parent-view';

const UID = 'api::family.parent-link';
/** 128 bits, in characters that no chat app takes for formatting. A full stop that came along is ignored. */
const TOKEN = /^[0-9a-f]{32}(?![0-9a-z])/;

interface LinkRow extends ParentLink {
  id: number;
  userId: number;
}

const rows = () => strapi.db.query(UID);

const hashOf = (token: string): string => createHash('sha256').update(token).digest('hex');

const toLink = ({ documentId, shows, createdAt, expiresAt, openedAt }: LinkRow): ParentLink => ({
  documentId,
  shows,
  createdAt,
  expiresAt,
  openedAt,
});

export async function liveParentLinks(userId: number, now: Date): Promise<ParentLink[]> {
  const where = { userId, expiresAt: { $gt: now } };
  return (await rows().findMany({ where, orderBy: { id: 'desc' } })).map(toLink);
}

async function requireRoom(userId: number, now: Date): Promise<void> {
  if ((await liveParentLinks(userId, now)).length >= PARENT_LINK.most)
    throw new PortalError('parent-links-full', { limit: PARENT_LINK.most });
}

export const makeParentLink = (
  userId: number,
  { days, ...shows }: ParentTicks & { days: number },
  now: Date,
): Promise<NewParentLink> =>
  withAccountLocked(userId, async () => {
    if (!showsSomething(shows)) throw new PortalError('nothing-ticked');
    await requireRoom(userId, now);
    const token = randomBytes(16).toString('hex');
    const expiresAt = daysAfter(now, days);
    const row = await rows().create({ data: { userId, tokenHash: hashOf(token), shows, expiresAt } });
    return { ...toLink(row), token };
  });

export const withdrawParentLinks = undoableDelete<{ userId: number }>(UID, async ({ userId }) => {
  await requireRoom(userId, new Date());
  return true;
});

export const parentPageOf = async (
  pupil: Account,
  shows: ParentTicks,
  locale: Locale,
): Promise<ParentPage> => ({
  firstname: shows.name ? pupil.firstname : null,
  ...(await parentViewOf(pupil, shows, locale)),
});

/** A link that has expired, was withdrawn or never existed gets the same answer. */
export async function followParentLink(
  { token, open }: { token: string; open: boolean },
  { readerId, locale, now }: { readerId?: number; locale: Locale; now: Date },
): Promise<OpenedParentLink> {
  const tokenHash = hashOf(TOKEN.exec(token.toLowerCase())?.[0] ?? '');
  const link: LinkRow | null = await rows().findOne({ where: { tokenHash, expiresAt: { $gt: now } } });
  const pupil = link && (await findAccount(link.userId));
  if (!link || !pupil || (await findUser({ id: pupil.id }))?.blocked) throw new PortalError('not-found');

  const { id, expiresAt, shows } = link;
  if (!open) return { expiresAt, page: null };
  if (readerId !== pupil.id) await rows().updateMany({ where: { id }, data: { openedAt: now } });
  return { expiresAt, page: await parentPageOf(pupil, shows, locale) };
}

export const deleteExpiredParentLinks = (now: Date): Promise<unknown> =>
  rows().deleteMany({ where: { expiresAt: { $lte: now } } });

export const parentLinkData = ownedRecords('parentLinks', UID, [
  'shows',
  'createdAt',
  'expiresAt',
  'openedAt',
]);
