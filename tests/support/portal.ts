import {
  appendFileSync,
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  renameSync,
  rmSync,
} from 'node:fs';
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
  smtpUrl?: string;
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
  /** False spares a process, for a file that reads no mail. Its mail goes to the shared portal's inbox. */
  inbox?: boolean;
  /** Names the log file. */
  name?: string;
}

export const scratchFolder = () => mkdtempSync(path.join(tmpdir(), 'darbi-'));

export const removeFolder = (folder: string) => rmSync(folder, { recursive: true, force: true });

export async function freePortSettings() {
  const [PORT, CMS_PORT, MAIL_PORT] = (await freePorts(3)).map(String);
  return { PORT, CMS_PORT, MAIL_PORT };
}

const preload = (name: string) =>
  `--require ${JSON.stringify(fromRoot(`tests/support/cms-side/${name}.cjs`))}`;

async function boot(dataDir: string, { web, env, inbox = true, name = path.basename(dataDir) }: Options) {
  const workSocket = path.join(dataDir, 'work.sock');
  const variables = {
    ...systemVariables(),
    ...(await freePortSettings()),
    DATA_DIR: dataDir,
    DARBI_TEST_SOCKET: workSocket,
    NODE_OPTIONS: [preload('take-work'), process.env.NODE_ENV === 'test' ? preload('quick-boot') : ''].join(
      ' ',
    ),
    ...(!inbox && { SMTP_URL: sharedPortal().smtpUrl }),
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
    databaseUrl: env?.DATABASE_URL,
    workSocket,
    logFile,
    accounts: Object.fromEntries(readDemoAccounts(settings.DATA_DIR).map((entry) => [entry.role, entry])),
  };
  return { portal, info };
}

/** What a first start leaves. Seeding runs once for each version of the CMS and each day. */
async function seededFolder() {
  const today = new Date().toISOString().slice(0, 10);
  const version = fingerprint(['cms/dist/config', 'cms/dist/src', 'cms/seed', 'cms/database'], [today]);
  const seeded = fromRoot('.cache/seeded', version);
  if (existsSync(seeded)) return seeded;

  const dataDir = scratchFolder();
  const { portal, info } = await boot(dataDir, { name: 'seeding' });
  await portal.stop();
  rmSync(info.workSocket, { force: true });
  const versions = path.dirname(seeded);
  const copy = mkdtempSync(fromRoot('.cache/seeding-'));
  cpSync(dataDir, copy, { recursive: true });
  mkdirSync(versions, { recursive: true });
  try {
    renameSync(copy, seeded);
  } catch (error) {
    // Another suite may have seeded meanwhile.
    if (!existsSync(seeded)) throw error;
  }
  const others = readdirSync(versions).filter((name) => name !== version);
  [dataDir, copy, ...others.map((name) => path.join(versions, name))].forEach(removeFolder);
  return seeded;
}

/** Fills a folder as a first start would. */
export const copySeededData = async (dataDir: string) =>
  cpSync(await seededFolder(), dataDir, { recursive: true });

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

async function startSharedPortal(options: Options) {
  const TMPDIR = scratchFolder();
  const portal = await startPortal({ ...options, env: { TMPDIR, ...options.env } });
  return { portal, stop: () => portal.stop().then(() => removeFolder(TMPDIR)) };
}

/** Starts a portal for each worker of a run, and returns the function that stops them. */
export async function startSharedPortals(workers: number, options: Options) {
  await seededFolder();
  const started = await Promise.all(
    Array.from({ length: workers }, (_, index) =>
      startSharedPortal({ ...options, name: `${options.name}-${index + 1}` }),
    ),
  );
  process.env.DARBI_TEST_PORTALS = JSON.stringify(started.map(({ portal }) => portal));
  return () => Promise.all(started.map(({ stop }) => stop()));
}

/** Makes it the portal that the helpers use, outside a test runner. */
export const shareOnly = (portal: PortalInfo) =>
  void (process.env.DARBI_TEST_PORTALS = JSON.stringify([portal]));

/** The portal that this worker's files share, one at a time. Leave its content as you found it. */
export function sharedPortal(): PortalInfo {
  const { DARBI_TEST_PORTALS, TEST_PARALLEL_INDEX, JEST_WORKER_ID = 1 } = process.env;
  return JSON.parse(DARBI_TEST_PORTALS)[TEST_PARALLEL_INDEX ?? Number(JEST_WORKER_ID) - 1];
}
