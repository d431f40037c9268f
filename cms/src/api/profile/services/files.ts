import { mkdir, rm, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { dataPath } from '../../../environment';
import { afterCommit } from '../../../platform/database/transactions';
import { withAccountLocked } from '../../../platform/users/lock';
import { PortalError } from '../../../shared/errors';
import { FILE_LIMITS, type FilePurpose, type PersonalFile } from '../../../shared/personal-files';
import type { CheckedFile } from './file-content';

const PERSONAL_FILE = 'api::profile.personal-file';

const UNATTACHED_HOURS = 24;
export const ATTACHMENTS = ['certificate', 'logo'] as const;

export interface FileRecord extends PersonalFile {
  id: number;
  userId: number;
  purpose: FilePurpose;
  entryId: number | null;
}

export const files = () => strapi.db.query(PERSONAL_FILE);

export const findFiles = (where: object): Promise<FileRecord[]> => files().findMany({ where, orderBy: 'id' });

/** Outside the public uploads, and named by id: nothing a person typed is part of a path. */
const folderOf = (userId: number): string => dataPath('personal-files', String(userId));

export const pathOf = ({ userId, documentId }: FileRecord): string => path.join(folderOf(userId), documentId);

export const toPersonalFile = ({ documentId, name, bytes, createdAt }: FileRecord): PersonalFile => ({
  documentId,
  name,
  bytes,
  createdAt,
});

const removeAfterCommit = (target: string): Promise<void> =>
  afterCommit(() => {
    rm(target, { recursive: true, force: true }).catch((error: unknown) =>
      strapi.log.error(`A personal file could not be removed: ${String(error)}`),
    );
  });

export async function removeFiles(where: object): Promise<void> {
  for (const file of await findFiles(where)) {
    // Conditional again, in case a certificate has just taken the file.
    const { count } = await files().deleteMany({ where: { $and: [where, { id: file.id }] } });
    if (count > 0) await removeAfterCommit(pathOf(file));
  }
}

function requireRoom(kept: FileRecord[], purpose: FilePurpose, bytes: number): void {
  if (purpose === 'resume' && kept.filter((file) => file.purpose === purpose).length >= FILE_LIMITS.resumes)
    throw new PortalError('list-full', { limit: FILE_LIMITS.resumes });
  if (
    kept.length >= FILE_LIMITS.files ||
    kept.reduce((sum, file) => sum + file.bytes, bytes) > FILE_LIMITS.bytes
  )
    throw new PortalError('storage-full');
}

export const storeFile = (
  userId: number,
  purpose: FilePurpose,
  { name, content }: CheckedFile,
): Promise<FileRecord> =>
  withAccountLocked(userId, async () => {
    if (purpose === 'picture' || purpose === 'portrait') await removeFiles({ userId, purpose });
    requireRoom(await findFiles({ userId }), purpose, content.length);
    const file: FileRecord = await files().create({ data: { userId, purpose, name, bytes: content.length } });
    await mkdir(folderOf(userId), { recursive: true, mode: 0o700 });
    await writeFile(pathOf(file), content);
    return file;
  });

/** Someone else's file is "not found", which does not tell that it exists. */
export async function ownFile(userId: number, documentId: string): Promise<FileRecord> {
  const [file] = await findFiles({ userId, documentId });
  if (!file) throw new PortalError('not-found');
  return file;
}

export async function pictureOf(userId: number): Promise<string | null> {
  const [picture] = await findFiles({ userId, purpose: 'picture' });
  return picture?.documentId ?? null;
}

/** Files chosen in a certificate's form that was never saved. */
export const removeUnattachedFiles = (now: Date): Promise<void> =>
  removeFiles({
    purpose: [...ATTACHMENTS],
    entryId: null,
    createdAt: { $lt: new Date(now.getTime() - UNATTACHED_HOURS * 60 * 60 * 1000) },
  });

export async function eraseFiles(userId: number): Promise<void> {
  await files().deleteMany({ where: { userId } });
  await removeAfterCommit(folderOf(userId));
}
