import { existsSync, statSync } from 'node:fs';
import { chmod, mkdir, readFile, rename, rm } from 'node:fs/promises';
import path from 'node:path';
import {
  hasPostgresUsers,
  listTables,
  SQLITE_FILE,
  withDatabase,
} from '../../cms/src/database/copy/connection';
import { loadDatabase } from '../../cms/src/database/copy/load';
import type { Environment } from '../../cms/src/shared/environment';
import { DATABASE, describeContents, FILES, readArchive } from '../backup/archive';
import { failAs } from '../backup/failures';
import { linkOrCopy, listKeptFiles, SECRET, withWorkFolder } from '../backup/files';
import { isCmsRunning } from '../portal/channel';
import { readSettings } from '../portal/settings';
import { commandLine, fromCaller } from '../setup/caller';
import { Failure, interrupted, step } from '../setup/tasks.cjs';
import { FLAG, readArguments } from './arguments';

const USAGE = `Usage: ${commandLine('restore')} FILE [--replace]`;

async function checkTarget(settings: Environment, replace: boolean): Promise<void> {
  const { DATA_DIR, DATABASE_URL } = settings;
  const postgres = DATABASE_URL
    ? await withDatabase(settings, async (db) => ({
        inUse: await hasPostgresUsers(db),
        tables: await listTables(db),
      }))
    : undefined;
  if (postgres?.inUse || (await isCmsRunning(settings)))
    throw new Failure('The portal is running on this data. Stop it, then restore.');
  if (replace) return;

  const refuse = (place: string) =>
    new Failure(`${place} already holds data. Restore into an empty one, or add --replace to overwrite it.`);
  if (postgres?.tables.length) throw refuse('The database of DATABASE_URL');
  if (existsSync(path.join(DATA_DIR, SQLITE_FILE)) || (await listKeptFiles(DATA_DIR)).length > 0)
    throw refuse(`The folder ${DATA_DIR}`);
}

/** File by file, since a folder may be a mount point or a link to shared storage. */
async function replaceFiles(source: string, dataDir: string): Promise<void> {
  await chmod(path.join(source, SECRET), 0o600);
  for (const name of [SECRET, ...(await listKeptFiles(dataDir))]) {
    await rm(path.join(dataDir, name), { force: true });
  }
  for (const name of [SECRET, ...(await listKeptFiles(source))]) {
    await linkOrCopy(path.join(source, name), path.join(dataDir, name));
  }
}

async function replaceSqlite(source: string, dataDir: string): Promise<void> {
  const file = path.join(dataDir, SQLITE_FILE);
  // The old database's journal would be played into the new one.
  for (const suffix of ['-wal', '-shm', '-journal']) await rm(file + suffix, { force: true });
  await rename(path.join(source, SQLITE_FILE), file);
}

/** Nothing in place is touched until the archive has been read to its end and the database has taken every row. */
async function restoreVia(folder: string, file: string, settings: Environment): Promise<string[]> {
  const { DATA_DIR, DATABASE_URL, DARBI_SECRET } = settings;
  const manifest = await readArchive(file, folder);
  const secret = await readFile(path.join(folder, FILES, SECRET), 'utf8');
  await withDatabase({ DATA_DIR: folder, DATABASE_URL }, (db) =>
    loadDatabase(db, path.join(folder, DATABASE), manifest.tables, interrupted),
  ).catch(failAs('Nothing was changed'));

  if (!DATABASE_URL) await replaceSqlite(folder, DATA_DIR);
  await replaceFiles(path.join(folder, FILES), DATA_DIR);

  const report = [`Restored ${describeContents(manifest)}, as of ${manifest.madeAt}.`];
  if (DARBI_SECRET && DARBI_SECRET !== secret)
    report.push(`DARBI_SECRET is not the backup's secret. Unset it to use ${path.join(DATA_DIR, SECRET)}.`);
  return report;
}

export async function restore(args: string[]): Promise<void> {
  const { positionals, values } = readArguments(args, {
    usage: USAGE,
    options: { replace: FLAG },
    mostWords: 1,
  });
  const [given] = positionals;
  if (!given) throw new Failure(USAGE);
  const file = fromCaller(given);
  if (!statSync(file, { throwIfNoEntry: false })?.isFile()) throw new Failure(`There is no file ${file}`);
  // As in the CMS: see `cmsVariables`.
  process.env.TZ = 'UTC';
  const settings = readSettings(process.env);

  const report = await step('Restoring', async () => {
    await checkTarget(settings, values.replace);
    await mkdir(settings.DATA_DIR, { recursive: true, mode: 0o700 });
    return withWorkFolder(settings.DATA_DIR, (folder) => restoreVia(folder, file, settings));
  }).catch(failAs('The restore did not finish'));
  console.log(report.join('\n'));
}
