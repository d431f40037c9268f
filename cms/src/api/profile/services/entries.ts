import { saveEdit } from '../../../platform/http/edits';
import { undoableDelete } from '../../../platform/http/undo';
import { withAccountLocked } from '../../../platform/users/lock';
import { invalidField, PortalError } from '../../../shared/errors';
import {
  type ListName,
  type Profile,
  PROFILE_LIMITS,
  PROFILE_LISTS,
  type ProfileEntries,
} from '../../../shared/profile';
import { ATTACHMENTS, files, removeFiles } from './files';

export const PROFILE_ENTRY = 'api::profile.profile-entry';

type Details = Record<string, string>;

interface EntryRecord {
  id: number;
  documentId: string;
  userId: number;
  list: ListName;
  details: Details;
  version: number | null;
}

type EntryKey = Pick<EntryRecord, 'userId' | 'list' | 'documentId'>;

const entries = () => strapi.db.query(PROFILE_ENTRY);

const dateOf = ({ details }: EntryRecord): string => details.startDate ?? details.issueDate ?? '';

/** Dated entries come latest first, as a CV lists them, and the rest in the order they were added. */
function inLists(records: EntryRecord[]): ProfileEntries {
  const listed = (list: ListName) =>
    records
      .filter((record) => record.list === list)
      .sort((a, b) => dateOf(b).localeCompare(dateOf(a)))
      .map(({ documentId, details }) => ({ documentId, ...details }));
  return Object.fromEntries(PROFILE_LISTS.map((list) => [list, listed(list)])) as ProfileEntries;
}

export async function entriesOfMany(userIds: number[]): Promise<(userId: number) => ProfileEntries> {
  const records: EntryRecord[] = await entries().findMany({
    where: { userId: { $in: userIds } },
    orderBy: 'id',
  });
  return (userId) => inLists(records.filter((record) => record.userId === userId));
}

export async function entriesOf(userId: number): Promise<ProfileEntries & Pick<Profile, 'versions'>> {
  const records: EntryRecord[] = await entries().findMany({ where: { userId }, orderBy: 'id' });
  return {
    ...inLists(records),
    versions: Object.fromEntries(
      records.flatMap(({ documentId, version }) => (version ? [[documentId, version]] : [])),
    ),
  };
}

/** Takes the owner's own uploads, and removes the files that they replace. */
async function attachFiles({ id: entryId, userId }: EntryRecord, details: Details): Promise<void> {
  for (const purpose of ATTACHMENTS) {
    const documentId = details[purpose] ?? '';
    await removeFiles({ userId, entryId, purpose, documentId: { $ne: documentId } });
    if (!documentId) continue;
    const { count } = await files().updateMany({
      where: { userId, purpose, documentId, $or: [{ entryId: null }, { entryId }] },
      data: { entryId },
    });
    if (count === 0) throw invalidField(purpose, 'file-gone');
  }
}

export async function ownEntry(where: EntryKey): Promise<EntryRecord> {
  const entry: EntryRecord | null = await entries().findOne({ where });
  if (!entry) throw new PortalError('not-found');
  return entry;
}

async function requireRoom({ userId, list }: Pick<EntryRecord, 'userId' | 'list'>): Promise<true> {
  if ((await entries().count({ where: { userId, list } })) >= PROFILE_LIMITS.entries)
    throw new PortalError('list-full', { limit: PROFILE_LIMITS.entries });
  return true;
}

export const addEntry = (userId: number, list: ListName, details: Details): Promise<void> =>
  withAccountLocked(userId, async () => {
    await requireRoom({ userId, list });
    await attachFiles(await entries().create({ data: { userId, list, details } }), details);
  });

export const changeEntry = (key: EntryKey, details: Details, version?: number): Promise<void> =>
  withAccountLocked(key.userId, async () => {
    const entry = await ownEntry(key);
    const edit = { details, version };
    await saveEdit(PROFILE_ENTRY, { id: entry.id }, edit);
    await attachFiles(entry, details);
  });

const deleteEntries = undoableDelete<EntryRecord>(PROFILE_ENTRY, requireRoom);

/** Files leave the disk at once, so an entry that had any cannot be brought back. */
export const removeEntry = (key: EntryKey): Promise<void> =>
  withAccountLocked(key.userId, async () => {
    const { id, details } = await ownEntry(key);
    await removeFiles({ userId: key.userId, entryId: id });
    const hadFiles = ATTACHMENTS.some((purpose) => details[purpose]);
    await (hadFiles ? entries().deleteMany({ where: { id } }) : deleteEntries({ id }));
  });
