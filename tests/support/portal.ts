import { appendFileSync, cpSync, existsSync, mkdirSync, mkdtempSync, renameSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { systemVariables } from '../../scripts/build/system-variables';
import { type DemoAccount, readDemoAccounts } from '../../scripts/portal/demo-accounts';
import { createPortal } from '../../scripts/portal/portal';
import { prepareSettings } from '../../scripts/portal/settings';
import { freePorts } from '../../scripts/setup/ports.cjs';
import { fingerprint, fromRoot } from '../../scripts/setup/stamps.cjs';

export interface PortalInfo {
  /** The web app, or the CMS when the portal runs without one. */
  url: string;
  /** PUBLIC_URL: what links in mail start with, and the Origin that the CMS accepts. */
  publicUrl: string;
  cmsUrl: string;
  mailUrl?: string;
  dataDir: string;
  /** Set when the portal runs on PostgreSQL. */
  databaseUrl?: string;
  /** Where its CMS takes work from `insidePortal`. */
  workSocket?: string;
  /** What the servers printed. It outlives the portal. */
  logFile: string;
  /** Demo accounts by role. */
  accounts: Record<string, DemoAccount>;
}

interface Options {
  /** Also runs the web app, which must be built: use it in browser tests. */
  web?: boolean;
  /** Settings. Those of the shell and of `.env` never reach a test's CMS. */
  env?: Record<string, string>;
  /** Seeds an empty folder under these settings, instead of copying a seeded one. */
  fresh?: boolean;
  /** A filled data folder to start on. It is removed at the end, like any other. */
  dataDir?: string;
  /** Names the log file. */
  name?: string;
}

export const scratchFolder = () => mkdtempSync(path.join(tmpdir(), 'darbi-'));

export const removeFolder = (folder: string) => rmSync(folder, { recursive: true, force: true });

export async function freePortSettings() {
  const [PORT, CMS_PORT, MAIL_PORT] = (await freePorts(3)).map(String);
  return { PORT, CMS_PORT, MAIL_PORT };
}

async function boot(dataDir: string, { web, env, name = path.basename(dataDir) }: Options) {
  const workSocket = path.join(dataDir, 'work.sock');
  const variables = {
    ...systemVariables(),
    ...(await freePortSettings()),
    DATA_DIR: dataDir,
    DARBI_TEST_SOCKET: workSocket,
    NODE_OPTIONS: `--require ${JSON.stringify(fromRoot('tests/support/cms-side/take-work.cjs'))}`,
    ...env,
  };
  const settings = prepareSettings(variables);
  const logFile = fromRoot('test-results/logs', `${name}.log`);
  mkdirSync(path.dirname(logFile), { recursive: true });
  rmSync(logFile, { force: true });
  const log = (line: string) => appendFileSync(logFile, `${line}\n`);
  log(`Data in ${settings.DATA_DIR}`);

  const portal = await createPortal({ settings, variables, web: web ? 'start' : undefined, log });
  await portal.start();
  const info: PortalInfo = {
    url: web ? `http://localhost:${settings.PORT}` : portal.cmsUrl,
    publicUrl: settings.PUBLIC_URL,
    cmsUrl: portal.cmsUrl,
    mailUrl: portal.mailUrl,
    dataDir: settings.DATA_DIR,
    workSocket,
    logFile,
    accounts: Object.fromEntries(readDemoAccounts(settings.DATA_DIR).map((entry) => [entry.role, entry])),
  };
  return { portal, info };
}

/** Fills a folder as a first start would. Seeding runs once for each version of the CMS and each day. */
export async function copySeededData(dataDir: string) {
  const today = new Date().toISOString().slice(0, 10);
  const version = fingerprint(['cms/dist/config', 'cms/dist/src', 'cms/seed', 'cms/database'], [today]);
  const seeded = fromRoot('.cache/seeded', version);
  if (existsSync(seeded)) return cpSync(seeded, dataDir, { recursive: true });

  const { portal, info } = await boot(dataDir, { name: 'seeding' });
  await portal.stop();
  rmSync(info.workSocket, { force: true });
  const copy = mkdtempSync(fromRoot('.cache/seeding-'));
  cpSync(dataDir, copy, { recursive: true });
  if (existsSync(seeded)) return removeFolder(copy);
  removeFolder(path.dirname(seeded));
  mkdirSync(path.dirname(seeded), { recursive: true });
  renameSync(copy, seeded);
}

/** A portal of the test's own, on free ports and a scratch data folder. Call `stop` when done. */
export async function startPortal(options: Options = {}) {
  const { env = {}, dataDir = scratchFolder() } = options;
  const seedsItself = options.fresh || ['DEMO', 'DATABASE_URL', 'DATA_DIR'].some((name) => name in env);
  if (!seedsItself && !options.dataDir) await copySeededData(dataDir);
  const { portal, info } = await boot(dataDir, options);
  return {
    ...info,
    smtpUrl: portal.smtpUrl,
    pids: () => [portal.cms, portal.web].filter(Boolean).map(({ pid }) => pid),
    stopCms: () => portal.cms.stop(),
    startCms: () => portal.cms.start(),
    stopInbox: () => portal.inbox.stop(),
    startInbox: () => portal.inbox.start(),
    async stop() {
      await portal.stop();
      removeFolder(dataDir);
    },
  };
}

export type TestPortal = Awaited<ReturnType<typeof startPortal>>;

/** Starts the portal of a whole run, and returns the function that stops it. */
export async function startSharedPortal(options: Options) {
  const TMPDIR = scratchFolder();
  const portal = await startPortal({ ...options, env: { TMPDIR, ...options.env } });
  process.env.DARBI_TEST_PORTAL = JSON.stringify(portal);
  return () => portal.stop().then(() => removeFolder(TMPDIR));
}

/** The portal that every file of this run shares. Leave its content as you found it. */
export const sharedPortal = (): PortalInfo => JSON.parse(process.env.DARBI_TEST_PORTAL);
