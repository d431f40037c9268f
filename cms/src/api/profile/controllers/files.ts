import { open } from 'node:fs/promises';
import type { Readable } from 'node:stream';
import { clientAddress } from '../../../platform/http/client-address';
import { rateLimit } from '../../../platform/http/rate-limit';
import type { Context } from '../../../platform/http/routes';
import { viewerOf } from '../../../platform/http/viewer';
import { invalidField, PortalError } from '../../../shared/errors';
import { FILE_FORMATS, type PersonalFile } from '../../../shared/personal-files';
import { checkUpload } from '../services/file-content';
import { ownFile, pathOf, removeFiles, storeFile, toPersonalFile } from '../services/files';
import { keyIn } from './profile';

const uploads = rateLimit('uploads', { points: 120, seconds: 60 * 60 });
// Accounts are free, so their own room does not guard the disk. This is 8 MB for each of a school's 500.
const kilobytesAnAddress = rateLimit('uploaded-kilobytes-an-address', {
  points: 4_096_000,
  seconds: 24 * 60 * 60,
});
// Well under that, so that nobody uses up their school's by storing and deleting.
const kilobytesAPerson = rateLimit('uploaded-kilobytes-a-person', { points: 204_800, seconds: 24 * 60 * 60 });

export async function uploadFile(ctx: Context): Promise<{ data: PersonalFile }> {
  const { id } = viewerOf(ctx);
  const purpose = keyIn(FILE_FORMATS, ctx.params.purpose);
  const upload = ctx.request.files?.file;
  if (!upload || Array.isArray(upload)) throw invalidField('file', 'required');
  await uploads.spend(id);
  const checked = await checkUpload(upload, purpose);
  const kilobytes = Math.ceil(checked.content.length / 1024);
  await kilobytesAPerson.spend(id, kilobytes);
  await kilobytesAnAddress.spend(clientAddress(ctx), kilobytes);
  const file = await storeFile(id, purpose, checked);
  ctx.status = 201;
  return { data: toPersonalFile(file) };
}

export async function downloadFile(ctx: Context): Promise<Readable> {
  const file = await ownFile(viewerOf(ctx).id, ctx.params.documentId ?? '');
  const content = (await open(pathOf(file))).createReadStream();
  // A PDF is saved, not opened: it can carry script.
  ctx.attachment(file.name, { type: FILE_FORMATS[file.purpose] === 'pdf' ? 'attachment' : 'inline' });
  return content;
}

/** A certificate's files go when it is changed or deleted. */
export async function deleteFile(ctx: Context): Promise<{ ok: true }> {
  const { id, entryId } = await ownFile(viewerOf(ctx).id, ctx.params.documentId ?? '');
  if (entryId !== null) throw new PortalError('conflict');
  await removeFiles({ id, entryId });
  return { ok: true };
}
