import { once } from 'node:events';
import { existsSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import path from 'node:path';
import { skipsAdmin } from '../../scripts/build/admin';
import { readDemoAccounts } from '../../scripts/portal/demo-accounts';
import { adminClient } from '../support/admin';
import { ApiClient } from '../support/api';
import { launch } from '../support/launcher';
import { freePortSettings, removeFolder, scratchFolder } from '../support/portal';
import { waitFor } from '../support/wait';

let folder, ports, launched;

function start(env = {}) {
  const launcher = launch(['start'], { cwd: folder, env });
  launched.push(launcher);
  return launcher;
}

async function startAndWait() {
  const launcher = start();
  await launcher.waitForText('Press Ctrl-C');
  return launcher;
}

/** A working folder whose `.env` holds the ports, so the data lands in its `.data`. */
async function makeWorkingFolder() {
  folder = scratchFolder();
  ports = await freePortSettings();
  launched = [];
  const lines = Object.entries(ports).map(([name, port]) => `${name}=${port}\n`);
  writeFileSync(path.join(folder, '.env'), lines.join(''));
}

function cleanUp() {
  for (const launcher of launched) launcher.kill();
  removeFolder(folder);
}

describe('a start that cannot work', () => {
  beforeEach(makeWorkingFolder);
  afterEach(cleanUp);

  async function refusal(env = {}) {
    const launcher = start(env);
    expect(await launcher.ended).toBe(1);
    await waitFor('its processes to end', () => launcher.processes().length === 0);
    return launcher.printed.output.trim();
  }

  test('names each port that is taken', async () => {
    const names = ['PORT', 'CMS_PORT', 'MAIL_PORT'];
    const occupants = names.map((name) => createServer().listen(Number(ports[name]), '127.0.0.1').unref());
    await Promise.all(occupants.map((occupant) => once(occupant, 'listening')));
    expect((await refusal()).split('\n')).toEqual(
      names.map((name) => `Port ${ports[name]} is taken. Stop what uses it, or set ${name} to another.`),
    );
    for (const occupant of occupants) occupant.close();
  });

  test('names two settings that share a port', async () => {
    expect(await refusal({ CMS_PORT: ports.PORT })).toBe('PORT and CMS_PORT must be different ports');
  });

  test('names every bad setting at once, and the environment wins over .env', async () => {
    const lines = (await refusal({ PORT: 'eighty', SMTP_URL: 'mail.example' })).split('\n');
    expect(lines.sort()).toEqual([
      'PORT must be a whole number from 1 to 65535',
      'SMTP_URL must be an address that starts with smtp:// or smtps://',
    ]);
  });

  test('names a DATA_DIR that is a file', async () => {
    expect(await refusal({ DATA_DIR: '.env' })).toMatch(/^DATA_DIR must be a folder/);
  });

  test.each([
    ['is missing', undefined],
    ['is empty', '\n'],
    ['is cut short', 'abc'],
  ])('names a secret file that %s, and makes no new one', async (fault, text) => {
    writeFileSync(path.join(folder, 'darbi.sqlite'), '');
    if (text) writeFileSync(path.join(folder, 'secret'), text);
    expect(await refusal({ DATA_DIR: '.' })).toMatch(new RegExp(`^The secret file /.*/secret ${fault}`));
    expect(existsSync(path.join(folder, 'secret'))).toBe(Boolean(text));
  });

  test('reports a CMS that fails to boot, and does not try again', async () => {
    writeFileSync(path.join(folder, 'darbi.sqlite'), 'These words are no database. '.repeat(20));
    const output = await refusal({ DATA_DIR: '.', DARBI_SECRET: 'x'.repeat(32) });
    expect(output).toMatch(/The CMS could not start:.*not a database/s);
    expect(output).not.toContain('Starting it again');
  });
});

// One portal's life, in order: a boot for each test would add minutes.
describe('a running portal', () => {
  let launcher, url, dataDir, api, secret, slug;

  const accounts = () => readDemoAccounts(dataDir);
  const secretFile = () => path.join(dataDir, 'secret');

  beforeAll(async () => {
    await makeWorkingFolder();
    url = `http://localhost:${ports.PORT}`;
    dataDir = path.join(folder, '.data');
    api = new ApiClient({ url, publicUrl: url });
    // As a tab that was left open does.
    const asking = setInterval(
      () => ['/api/health', '/jobs'].forEach((page) => fetch(url + page).catch(() => undefined)),
      1000,
    );
    launcher = await startAndWait().finally(() => clearInterval(asking));
    secret = readFileSync(secretFile(), 'utf8');
  });
  afterAll(cleanUp);

  test('prints addresses that answer and the demo logins, without the noise of migrations', async () => {
    const { output } = launcher.printed;
    const addresses = output.match(/http:\/\/\S+/g);
    expect(addresses).toEqual([
      url,
      `${url}/en`,
      `http://127.0.0.1:${ports.CMS_PORT}/admin`,
      `http://127.0.0.1:${ports.MAIL_PORT}`,
    ]);
    for (const address of addresses) {
      if (skipsAdmin() && address.endsWith('/admin')) continue;
      const { status } = await api.get(address, { headers: { accept: 'text/html' } });
      expect([address, status]).toEqual([address, 200]);
    }
    expect(accounts().map(({ role }) => role)).toContain('editor');
    for (const { email, password } of accounts()) expect(output).toMatch(new RegExp(`${email} +${password}`));
    expect(output).not.toMatch(/migration|ECONNREFUSED|service-down|^\s+at |^\{/im);
    expect(output).toContain('Starting the portal');
  });

  test('keeps its keys and database from other users', () => {
    for (const name of ['secret', 'key-salt', 'resume-keys', 'darbi.sqlite'])
      expect([name, statSync(path.join(dataDir, name)).mode & 0o777]).toEqual([name, 0o600]);
  });

  test('refuses a second start on its data, by name', async () => {
    const second = start(await freePortSettings());
    expect(await second.ended).toBe(1);
    expect(second.printed.output.trim()).toMatch(
      /^Darbi is already running on the data in .*\.data.*DATA_DIR/,
    );
  });

  test('brings back each server that crashes', async () => {
    const servers = { CMS: /dist\/src\/main\.js/, 'web app': /web-server|next-server/, inbox: /maildev/i };
    for (const program of Object.values(servers))
      process.kill(launcher.processes().find(({ command }) => program.test(command)).pid, 'SIGKILL');
    for (const name of Object.keys(servers)) await launcher.waitForText(`The ${name} stopped (SIGKILL)`);
    for (const address of ['/api/health', `http://127.0.0.1:${ports.MAIL_PORT}/api/healthz`])
      await waitFor(address, async () => (await api.get(address).catch(() => undefined))?.status === 200);
    expect((await api.get('/jobs')).status).toBe(200);
  });

  test('leaves nothing running after Ctrl-C', async () => {
    const editor = await adminClient({
      cmsUrl: `http://127.0.0.1:${ports.CMS_PORT}`,
      dataDir,
      accounts: Object.fromEntries(accounts().map((account) => [account.role, account])),
    });
    const [job] = await editor.find('job');
    slug = job.slug;
    await editor.update('job', job.documentId, { title: 'عنوان معدّل' });
    await editor.publish('job', job.documentId);

    const before = launcher.printed.output.length;
    launcher.pressCtrlC();
    expect(await launcher.ended).toBe(0);
    expect(launcher.processes()).toEqual([]);
    expect(launcher.printed.output.slice(before)).not.toContain('Starting it again');
  });

  test('keeps edits, logins and the secret on a second start, and builds nothing', async () => {
    const logins = accounts();
    launcher = await startAndWait();
    expect(launcher.printed.output).not.toMatch(/Installing|Building/);
    expect((await api.get(`/jobs/${slug}`)).text).toContain('عنوان معدّل');
    expect(accounts()).toEqual(logins);
    expect(readFileSync(secretFile(), 'utf8')).toBe(secret);
  });

  test('takes its servers with it when it is killed outright', async () => {
    expect(launcher.processes().length).toBeGreaterThanOrEqual(4);
    process.kill(launcher.pid, 'SIGKILL');
    await waitFor('its servers to end', () => launcher.processes().length === 0);
  });
});
