import { existsSync } from 'node:fs';
import { mkdir, rename, rm, stat, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { listTables, SQLITE_FILE, withDatabase } from '../../cms/src/database/copy/connection';
import { SCHEMA_TABLE } from '../../cms/src/database/copy/tables';
import { describeContents, FILES, type Manifest, writeArchive } from '../backup/archive';
import { failAs } from '../backup/failures';
import { listKeptFiles, SECRET, withWorkFolder } from '../backup/files';
import { gather } from '../backup/gather';
import { prepareSettings, readSettings, type Settings } from '../portal/settings';
import { commandLine, fromCaller } from '../setup/caller';
import { Failure, step } from '../setup/tasks.cjs';
import { readArguments } from './arguments';

const USAGE = `Usage: ${commandLine('backup')} [FILE]`;

async function chooseFile(given: string | undefined, { DATA_DIR }: Settings): Promise<string> {
  const name = `darbi-${new Date().toISOString().replace(/:|\.\d+/g, '')}.tar.gz`;
  const place = given ? fromCaller(given) : path.join(DATA_DIR, 'backups', name);
  const found = await stat(place).catch(() => undefined);
  if (found?.isDirectory()) return path.join(place, name);
  if (found && (found.size > 0 || !found.isFile()))
    throw new Failure(`${place} exists already. Name another file.`);
  await mkdir(path.dirname(place), { recursive: true });
  return place;
}

async function collect(settings: Settings, folder: string): Promise<Manifest> {
  const files = path.join(folder, FILES);
  await mkdir(files);
  await writeFile(path.join(files, SECRET), settings.DARBI_SECRET, { mode: 0o600 });

  const { tables, lost } = await withDatabase(settings, async (db) => {
    if (!(await listTables(db)).includes(SCHEMA_TABLE))
      throw new Failure('The database holds no portal, so there is nothing to back up.');
    return gather(db, settings.DATA_DIR, folder);
  });
  for (const name of lost) console.warn(`A record names ${name}, which is not in ${settings.DATA_DIR}.`);
  return { madeAt: new Date().toISOString(), tables, files: [SECRET, ...(await listKeptFiles(files))] };
}

async function save(settings: Settings, given: string | undefined): Promise<string> {
  const file = await chooseFile(given, settings);
  // A file of the final name is always a whole backup.
  const partial = `${file}.${process.pid}.partial`;
  return withWorkFolder(settings.DATA_DIR, async (folder) => {
    try {
      const manifest = await collect(settings, folder);
      await writeArchive(folder, manifest, partial);
      await rename(partial, file);
      return `Saved ${describeContents(manifest)} to ${file}`;
    } finally {
      await rm(partial, { force: true });
    }
  });
}

export async function backup(args: string[]): Promise<void> {
  const [given] = readArguments(args, { usage: USAGE, options: {}, mostWords: 1 }).positionals;
  // As in the CMS: see `cmsVariables`.
  process.env.TZ = 'UTC';
  const { DATA_DIR, DATABASE_URL, DARBI_SECRET } = readSettings(process.env);
  if (!DATABASE_URL && !existsSync(path.join(DATA_DIR, SQLITE_FILE)))
    throw new Failure(`${DATA_DIR} holds no database. Check DATA_DIR and DATABASE_URL.`);
  if (!DARBI_SECRET && !existsSync(path.join(DATA_DIR, SECRET)))
    throw new Failure(`${DATA_DIR} holds no secret. Check DATA_DIR and DARBI_SECRET.`);

  const settings = prepareSettings(process.env);
  console.log(await step('Backing up', () => save(settings, given)).catch(failAs('No backup was made')));
  console.log("It holds people's data and the portal's secret. Keep it private, and on another machine.");
}
