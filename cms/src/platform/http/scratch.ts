import { mkdirSync, rmSync } from 'node:fs';
import { readdir, rm, stat } from 'node:fs/promises';
import path from 'node:path';
import { dataPath } from '../../environment';

const FOLDER = dataPath('tmp');
/** Far longer than any request lasts. */
const ABANDONED_MS = 60 * 60_000;

/** Strapi and its parser write uploads to the temporary folder. In one of our own, what a crash leaves can be found. */
export function keepUploadsInDataFolder({ isOnlyProcess }: { isOnlyProcess: boolean }): void {
  if (isOnlyProcess) rmSync(FOLDER, { recursive: true, force: true });
  mkdirSync(FOLDER, { recursive: true });
  // Windows reads the second.
  process.env.TMPDIR = process.env.TEMP = FOLDER;
}

export async function removeAbandonedUploads(now: Date): Promise<void> {
  for (const name of await readdir(FOLDER)) {
    const file = path.join(FOLDER, name);
    const found = await stat(file).catch(() => undefined);
    if (found && now.getTime() - found.mtimeMs > ABANDONED_MS)
      await rm(file, { recursive: true, force: true });
  }
}
