import { execFileSync } from 'node:child_process';
import { appendFileSync, cpSync, existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { skipsAdmin } from '../../scripts/build/admin';
import { readDemoAccounts } from '../../scripts/portal/demo-accounts';
import { fromRoot } from '../../scripts/setup/stamps.cjs';
import { resultsDayVisit } from '../bench/visits/results-day';
import { ApiClient, bodyOf } from '../support/api';
import { filesIn } from '../support/backups';
import { launch } from '../support/launcher';
import { pack, unpack } from '../support/package';
import { readPdf } from '../support/pdf';
import { createUser, signIn } from '../support/people';
import { freePortSettings, removeFolder, scratchFolder } from '../support/portal';
import { waitFor } from '../support/wait';

// One folder's life, in order, since a first start installs and builds everything.
const HOUR_MS = 3_600_000;
jest.setTimeout(HOUR_MS);

const scratch = scratchFolder();
const site = path.join(scratch, 'بوابة المدرسة');
const inSite = (...segments: string[]) => path.join(site, ...segments);
const launched = [];
let archive, repository, portal, running, person;

/** npm needs this machine's own way to its registry. */
const npmVariables = Object.fromEntries(
  Object.entries(process.env).filter(([name]) =>
    /^(npm_config_(registry|cache|userconfig)|(https?|no)_proxy|node_extra_ca_certs)$/i.test(name),
  ),
);

function run(program: string, ...args: string[]) {
  const job = launch(args, { program: [program], cwd: site, env: npmVariables });
  launched.push(job);
  return job;
}

async function succeed(program: string, ...args: string[]) {
  const { ended, printed } = run(program, ...args);
  if ((await ended) !== 0) throw new Error(printed.output);
  return printed.output;
}

const darbi = (...args: string[]) => succeed('npx', 'darbi', ...args);
const install = (source: string) => succeed('npm', 'install', '--ignore-scripts', '--prefer-offline', source);

async function start() {
  running = run('npx', 'darbi');
  await running.waitForText('Press Ctrl-C', HOUR_MS);
  portal.accounts = Object.fromEntries(readDemoAccounts(portal.dataDir).map((one) => [one.role, one]));
}

async function stop() {
  if (running.processes().length > 0) running.pressCtrlC();
  await waitFor('the portal to end', () => running.processes().length === 0);
}

async function expectMatchedProfession() {
  const api = new ApiClient(portal);
  const { data } = bodyOf(await api.get('/api/jobs/matches?scores=1,9,2,7,1,2&locale=ar&limit=3'));
  expect(data).toHaveLength(3);
  const page = await api.get(`/jobs/${data[0].slug}`);
  expect([page.status, page.text.includes(data[0].title)]).toEqual([200, true]);
  expect((await api.get(/\/_next\/static\/[^"]+\.js/.exec(page.text)[0])).status).toBe(200);
}

async function expectServiceWorker() {
  const api = new ApiClient(portal);
  const { text } = await api.get('/sw.js');
  expect(text).toContain(readFileSync(inSite('.darbi/.next/BUILD_ID'), 'utf8'));
  const files = new Set(text.match(/\/_next\/static\/[\w./~-]+\.\w+/g));
  expect(files.size).toBeGreaterThan(10);
  for (const file of files) expect([file, (await api.get(file)).status]).toEqual([file, 200]);
}

/** The checkout as it is now, committed or not. */
function repositoryUrl() {
  const folder = path.join(scratch, 'repository');
  const git = (cwd: string, ...args: string[]) => execFileSync('git', args, { cwd, encoding: 'utf8' });
  for (const name of git(fromRoot(), 'ls-files', '-zco', '--exclude-standard').split('\0'))
    if (name && existsSync(fromRoot(name))) cpSync(fromRoot(name), path.join(folder, name));
  git(folder, 'init', '--quiet');
  git(folder, 'add', '.');
  git(folder, '-c', 'user.name=Test', '-c', 'user.email=test@example.test', 'commit', '-qm', 'Release');
  return `git+file://${folder}`;
}

const lockedVersions = (folder: string, file = 'package-lock.json') =>
  Object.entries<{ version: string }>(JSON.parse(readFileSync(path.join(folder, file), 'utf8')).packages).map(
    ([name, { version }]) => `${name}@${version}`,
  );

function expectLockedVersions() {
  for (const app of ['.', 'cms']) {
    const locked = lockedVersions(fromRoot(app));
    const installed = lockedVersions(inSite('.darbi', app), 'node_modules/.package-lock.json');
    expect(installed.length).toBeGreaterThan(100);
    expect(installed.filter((version) => !locked.includes(version))).toEqual([]);
  }
}

beforeAll(async () => {
  archive = pack(path.join(scratch, 'packed'));
  repository = repositoryUrl();
  const ports = await freePortSettings();
  const settings = Object.entries({ ...ports, DATA_DIR: 'records' });
  mkdirSync(site);
  writeFileSync(inSite('.env'), settings.map(([name, value]) => `${name}=${value}\n`).join(''));
  writeFileSync(inSite('package.json'), '{ "private": true, "type": "module" }');
  writeFileSync(inSite('tsconfig.json'), '{ "extends": "./none-of-darbis-business" }');
  const url = `http://localhost:${ports.PORT}`;
  portal = { url, publicUrl: url, cmsUrl: `http://127.0.0.1:${ports.CMS_PORT}`, dataDir: inSite('records') };
});

afterAll(() => {
  for (const job of launched) job.kill();
  removeFolder(scratch);
});

test('the packed package sets up in the current folder, and reaches a matched profession', async () => {
  await install(archive);
  // It stands for an earlier release: one file more, and one that differs.
  writeFileSync(inSite('node_modules/darbi/public/retired.txt'), 'From the earlier release');
  appendFileSync(inSite('node_modules/darbi/cms/src/main.ts'), '// From the earlier release\n');
  await start();

  await expectMatchedProfession();
  expectLockedVersions();
  const api = new ApiClient(portal);
  expect((await api.get('/retired.txt')).status).toBe(200);
  if (skipsAdmin()) return;
  const admin = await api.get(`${portal.cmsUrl}/admin`, { headers: { accept: 'text/html' } });
  expect((await api.get(portal.cmsUrl + /\/admin\/[^"]+\.js/.exec(admin.text)[0])).status).toBe(200);
});

test('a pupil enters marks, asks the assistant and prints a list, and a CV has its fonts', async () => {
  const pupil = await createUser({ firstname: 'هدى' }, portal);
  const cv = await pupil.api.get('/api/cv.pdf?locale=ar');
  expect(readPdf(cv.bytes).text).toContain('هدى');

  const { failure, requests } = await resultsDayVisit(portal.url, pupil);
  expect(failure).toBeUndefined();
  expect(requests.find(({ path: asked }) => asked.includes('list.pdf')).status).toBe(200);
});

test('the service worker is built there, and each file that it keeps is served', expectServiceWorker);

test('commands take their settings and files from that folder', async () => {
  person = await createUser({ firstname: 'مريم' }, portal);
  await darbi('export', 'future-skills', 'skills.csv');
  expect(existsSync(inSite('skills.csv'))).toBe(true);
  expect(await darbi('import', 'sheet', 'future-skills', 'skills.csv', '--json')).toContain('"problems":[]');
  expect(await darbi('import', '--help')).toContain('npx darbi import onet DIR');
  expect(await darbi('backup', 'saved.tar.gz')).toContain(inSite('saved.tar.gz'));
  await stop();
  expect(await darbi('restore', 'saved.tar.gz', '--replace')).toMatch(/^Restored /m);
});

test('an install from git has the same files, upgrades that folder, and keeps the account', async () => {
  await stop();
  removeFolder(inSite('node_modules/darbi'));
  await install(repository);
  // npm runs an install in its clone, which may add the registry's addresses to the lockfile.
  const except = /^(node_modules|package-lock\.json)/;
  const packed = unpack(archive, path.join(scratch, 'unpacked'));
  expect(filesIn(inSite('node_modules/darbi'), except)).toEqual(filesIn(packed, except));
  expect(lockedVersions(inSite('node_modules/darbi'))).toEqual(lockedVersions(packed));
  await start();

  expect(running.printed.output).toMatch(/Copied Darbi.*Building the CMS/s);
  await expectMatchedProfession();
  await expectServiceWorker();
  expectLockedVersions();
  expect((await new ApiClient(portal).get('/retired.txt')).status).toBe(404);
  expect((await signIn(person, portal)).firstname).toBe('مريم');
  await stop();
});
