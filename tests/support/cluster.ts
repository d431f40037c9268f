import { execFileSync } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { systemVariables } from '../../scripts/build/system-variables';
import { WEB_SERVER } from '../../scripts/build/web-server';
import { readDemoAccounts } from '../../scripts/portal/demo-accounts';
import { THRIFTY_HEAP } from '../../scripts/portal/portal';
import { freePorts } from '../../scripts/setup/ports.cjs';
import { fromRoot } from '../../scripts/setup/stamps.cjs';
import { ApiClient } from './api';
import { daemon } from './daemon';
import { startLanguageModel } from './language-model';
import { nginxFor } from './nginx';
import { type PortalInfo, removeFolder, scratchFolder } from './portal';
import { startPostgres } from './postgres';
import { waitFor } from './wait';

const urlOf = (port: number) => `http://127.0.0.1:${port}`;

/**
 * docker-compose.yml's topology on loopback, all started at once on an empty database: nginx, two web and two CMS
 * processes, PostgreSQL, Redis and coturn, with an inbox and a stand-in language model. Call `stop` when done.
 * Without `withModel`, the assistant gives its built-in answers.
 */
export async function startCluster({ withModel = true } = {}) {
  const postgres = await startPostgres();
  const model = await startLanguageModel();
  const [dataDir, nginxFolder] = [scratchFolder(), scratchFolder()];
  const [plain, redirect, tls, editors, internal, redisPort, turn, smtp, mail, ...rest] = await freePorts(17);
  const [cmsPorts, webPorts, metricsPorts] = [rest.slice(0, 2), rest.slice(2, 4), rest.slice(4)];

  const common = { ...systemVariables(), NODE_ENV: 'production', TZ: 'UTC', PUBLIC_URL: urlOf(plain) };
  const cmsSettings = {
    ...common,
    ...(withModel && model.env),
    DATA_DIR: dataDir,
    DATABASE_URL: postgres.url,
    REDIS_URL: `redis://127.0.0.1:${redisPort}`,
    SMTP_URL: `smtp://127.0.0.1:${smtp}`,
    DARBI_SECRET: randomBytes(32).toString('hex'),
    TRUST_PROXY: 'true',
    TURN_URLS: `turn:127.0.0.1:${turn}`,
    TURN_SECRET: randomBytes(16).toString('hex'),
  };
  const node = (name: string, port: number, args: string[], cwd: string, env: object) =>
    daemon(name, port, [process.execPath, THRIFTY_HEAP, ...args], { cwd: fromRoot(cwd), env });

  const cms = cmsPorts.map((port, index) =>
    node(`cms-${index + 1}`, port, ['--enable-source-maps', 'dist/src/main.js'], 'cms', {
      ...cmsSettings,
      CMS_PORT: String(port),
      CMS_METRICS_PORT: String(metricsPorts[index]),
    }),
  );
  const web = webPorts.map((port, index) =>
    node(`web-${index + 1}`, port, [WEB_SERVER], '.', {
      ...common,
      PORT: String(port),
      METRICS_PORT: String(metricsPorts[2 + index]),
      TRUST_PROXY: 'true',
      NEXT_TELEMETRY_DISABLED: '1',
      CMS_URL: urlOf(internal),
    }),
  );
  const inboxOptions = `--ip 127.0.0.1 --smtp ${smtp} --web-ip 127.0.0.1 --web ${mail} --hide-extensions STARTTLS`;
  const inbox = node(
    'inbox',
    mail,
    [
      'node_modules/maildev/dist/bin/maildev.js',
      '--mail-directory',
      `${dataDir}/inbox`,
      ...inboxOptions.split(' '),
    ],
    '.',
    common,
  );
  const redis = daemon(
    'redis',
    redisPort,
    ['redis-server', '--bind', '127.0.0.1', '--port', `${redisPort}`, '--save', ''],
    { cwd: dataDir },
  );
  const coturn = daemon('coturn', turn, [
    ...['turnserver', '-c', fromRoot('deploy/coturn/turnserver.conf')],
    ...`-L 127.0.0.1 -E 127.0.0.1 -p ${turn} --static-auth-secret=${cmsSettings.TURN_SECRET}`.split(' '),
    ...['--pidfile', `${dataDir}/coturn.pid`, '--db', `${dataDir}/coturn.db`],
  ]);
  const nginx = nginxFor(nginxFolder, { plain, redirect, tls, editors, internal }, cmsPorts, webPorts);

  async function stop() {
    await Promise.all([
      nginx.stop('SIGTERM'),
      ...[...cms, ...web, inbox, redis, coturn].map((one) => one.stop()),
    ]);
    model.stop();
    postgres.stop();
    [dataDir, nginxFolder].forEach(removeFolder);
  }

  try {
    await Promise.all([redis, coturn, inbox, nginx, ...cms, ...web].map((one) => one.start()));
  } catch (error) {
    await stop();
    throw error;
  }

  /** The portal as visitors and editors reach it, through nginx. */
  const front: PortalInfo = {
    url: common.PUBLIC_URL,
    publicUrl: common.PUBLIC_URL,
    cmsUrl: urlOf(editors),
    mailUrl: urlOf(mail),
    dataDir,
    databaseUrl: postgres.url,
    logFile: nginx.logFile,
    accounts: Object.fromEntries(readDemoAccounts(dataDir).map((entry) => [entry.role, entry])),
  };
  /** Each CMS process, reached directly. */
  const processes: PortalInfo[] = cmsPorts.map((port, index) => ({
    ...front,
    url: urlOf(port),
    cmsUrl: urlOf(port),
    logFile: cms[index].logFile,
  }));
  const ask = (...command: string[]) =>
    execFileSync('redis-cli', ['-p', `${redisPort}`, ...command])
      .toString()
      .trim();
  return {
    front,
    processes,
    cms,
    web,
    redis: { ...redis, ask },
    postgres,
    nginx,
    model,
    ports: { redirect, tls },
    metrics: { cms: metricsPorts.slice(0, 2).map(urlOf), web: metricsPorts.slice(2).map(urlOf) },
    stop,
  };
}

export type Cluster = Awaited<ReturnType<typeof startCluster>>;

/** The same person, calling one particular process. */
export const through = (portal: PortalInfo, person) => ({
  ...person,
  api: new ApiClient(portal, person.api.token),
});

export const shownOnAll = (processes: PortalInfo[], slug: string, shown: boolean) =>
  Promise.all(
    processes.map((portal) =>
      waitFor(
        `${slug} to ${shown ? 'show' : 'go'}`,
        async () => (await new ApiClient(portal).get(`/api/jobs/${slug}`)).status === (shown ? 200 : 404),
        20_000,
      ),
    ),
  );
