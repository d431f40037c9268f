import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { buildSync } from 'esbuild';
import { CMS_SOURCES } from '../../scripts/build/cms';
import { WEB_SOURCES } from '../../scripts/build/web';
import { fromRoot, listFiles } from '../../scripts/setup/stamps.cjs';
import { filesIn } from '../support/backups';
import { pack, unpack } from '../support/package';
import { removeFolder, scratchFolder } from '../support/portal';

// The real package, with nothing installed: tests/package does that. One folder's life, in order.
const scratch = scratchFolder();
const site = path.join(scratch, 'my portal');
const [installed, app] = ['node_modules/darbi', '.darbi'].map((name) => path.join(site, name));
const BOOKKEEPING = /^(copied-files\.json|\.gitignore)$/;
let archive;

beforeAll(() => unpack((archive = pack(path.join(scratch, 'packed'))), installed));
afterAll(() => removeFolder(scratch));

function write(folder: string, files: Record<string, string>) {
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(path.dirname(path.join(folder, name)), { recursive: true });
    writeFileSync(path.join(folder, name), text);
  }
}

/** A start ends at the bad port, after the copy and before any install. */
function darbi(args: string[] = [], cwd = site) {
  const { bin } = JSON.parse(readFileSync(path.join(installed, 'package.json'), 'utf8'));
  write(cwd, { '.env': 'PORT=70000' });
  const env = { PATH: path.dirname(process.execPath) };
  const { status, stdout, stderr } = spawnSync(path.join(installed, bin.darbi), args, { cwd, env });
  return { status, output: `${stdout}${stderr}`.trim() };
}

test('the package has both lockfiles, all that the builds and the launcher read, and no state', () => {
  const packed = Object.keys(filesIn(installed));
  const { metafile } = buildSync({
    absWorkingDir: fromRoot(),
    entryPoints: ['scripts/bin.mjs', 'scripts/darbi.mjs', 'scripts/commands/index.ts'],
    bundle: true,
    platform: 'node',
    format: 'esm',
    packages: 'external',
    outdir: 'unused',
    write: false,
    metafile: true,
  });
  const sources = [...WEB_SOURCES, ...CMS_SOURCES, 'public', 'cms/seed', 'cms/database'];
  const needed = [...listFiles(sources), 'cms/package-lock.json', ...Object.keys(metafile.inputs)];
  expect(needed).toEqual(expect.arrayContaining(['package-lock.json', 'scripts/commands/restore.ts']));
  // The worker is built, like the pages.
  expect(needed.filter((name) => !packed.includes(name) && name !== 'public/sw.js')).toEqual([]);
  expect(packed.filter((name) => /node_modules|^cms\/dist|^\.(env|data|cache|next)/.test(name))).toEqual([]);
});

test('help, the version and a mistake set up nothing', () => {
  const { version } = JSON.parse(readFileSync(fromRoot('package.json'), 'utf8'));
  expect(darbi(['--version'])).toEqual({ status: 0, output: version });
  expect(darbi(['--help'])).toEqual({ status: 0, output: expect.stringMatching(/^Usage.*backup/s) });
  expect(darbi(['bakcup'])).toEqual({ status: 1, output: expect.stringMatching(/no command "bakcup"/) });
  expect(darbi(['start', '--port=1'])).toEqual({ status: 1, output: expect.stringMatching(/no arguments/) });
  expect(existsSync(app)).toBe(false);
});

test('a first run copies the package out and reads the folder’s .env, and a second copies nothing', () => {
  write(installed, {
    'pages/old/page.tsx': 'retired',
    'public/logo/a.svg': 'retired',
    'next.config.js': 'earlier',
  });
  const files = filesIn(installed);
  write(installed, { 'node_modules/nested/index.js': 'not its own' });
  expect(darbi().output).toMatch(/^✓ Copied Darbi.*PORT must be a whole number/s);
  expect(filesIn(app, BOOKKEEPING)).toEqual(files);
  expect(darbi().output).not.toContain('Copied');
});

test('an upgrade waits for the running portal, then replaces its own files and no others', () => {
  const others = { 'node_modules/next/index.js': 'installed', 'data/darbi.sqlite': 'records' };
  write(app, others);
  write(site, { '.data/secret': 'kept', 'next.config.js': 'mine', 'pages/old/page.tsx': 'mine' });
  const outside = () => filesIn(site, /^(\.darbi|node_modules)\//);
  const [before, earlier] = [outside(), filesIn(app)];
  removeFolder(installed);
  write(unpack(archive, installed), { 'public/logo': 'a file where a folder was' });

  write(app, { 'serving.pid': String(process.pid) });
  expect(darbi(['backup'])).toEqual({ status: 1, output: expect.stringMatching(/running here.*Stop it/) });
  expect(filesIn(app, /^serving/)).toEqual(earlier);

  write(app, { 'serving.pid': String(spawnSync('true').pid) });
  expect(darbi().output).toContain('Copied');
  const kept = Object.fromEntries(Object.keys(others).map((name) => [name, earlier[name]]));
  expect(filesIn(app, BOOKKEEPING)).toEqual({ ...filesIn(installed), ...kept });
  expect(existsSync(path.join(app, 'pages/old'))).toBe(false);
  expect(outside()).toEqual(before);
});

test('a copy that was cut short is finished', () => {
  const whole = filesIn(app);
  write(app, { 'scripts/darbi.mjs': '' });
  rmSync(path.join(app, 'locales'), { recursive: true });
  darbi();
  expect(filesIn(app)).toEqual(whole);
});

test('someone else’s folder of that name is left alone', () => {
  const other = path.join(scratch, 'other');
  write(other, { '.darbi/notes.txt': 'mine' });
  expect(darbi([], other)).toEqual({ status: 1, output: expect.stringMatching(/Darbi did not put there/) });
  expect(readdirSync(path.join(other, '.darbi'))).toEqual(['notes.txt']);
});
