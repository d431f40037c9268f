import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { forwardingKey } from '../../cms/src/platform/http/forwarding';
import { WEB_SERVER } from '../build/web-server';
import { freePorts, LOOPBACK } from '../setup/ports.cjs';
import { fromRoot } from '../setup/stamps.cjs';
import { Service } from './service';
import { cmsVariables, localUrl, type Settings, type Variables } from './settings';

const WEB_STOP_MS = 2000;

/** On a machine with memory to spare, V8 lets a heap grow to four times what it holds before it collects. */
export const THRIFTY_HEAP = '--heap-growing-percent=30';

export interface PortalOptions {
  settings: Settings;
  /** The environment that the servers inherit. */
  variables: Variables;
  /** How Next runs, if at all. */
  web?: 'start' | 'dev';
  log(line: string): void;
}

export interface Portal {
  cms: Service;
  web?: Service;
  inbox?: Service;
  cmsUrl: string;
  mailUrl?: string;
  smtpUrl: string;
  start(): Promise<void>;
  stop(): Promise<void>;
}

const cmsService = ({ settings, variables, log }: PortalOptions, cmsUrl: string, smtpUrl: string) =>
  new Service({
    name: 'CMS',
    logName: 'cms',
    args: [THRIFTY_HEAP, '--enable-source-maps', 'dist/src/main.js'],
    cwd: fromRoot('cms'),
    env: { ...cmsVariables(variables, settings), SMTP_URL: smtpUrl },
    readyUrl: `${cmsUrl}/api/health`,
    chatter:
      /\[(internal migration|discard-drafts)\]|Media Library has been|Shutting down Strapi|Strapi (started|has been shut)/,
    log,
  });

const webService = ({ settings, variables, web = 'start', log }: PortalOptions, cmsUrl: string) =>
  new Service({
    name: 'web app',
    logName: web === 'dev' ? undefined : 'web',
    // In development Next hands its options on through NODE_OPTIONS, which refuses V8's.
    args: [...(web === 'start' ? [THRIFTY_HEAP] : []), WEB_SERVER],
    cwd: fromRoot(),
    env: {
      ...variables,
      NODE_ENV: web === 'dev' ? 'development' : 'production',
      NEXT_TELEMETRY_DISABLED: '1',
      PUBLIC_URL: settings.PUBLIC_URL,
      CMS_URL: cmsUrl,
      HOST: settings.HOST,
      PORT: String(settings.PORT),
      METRICS_HOST: settings.METRICS_HOST,
      METRICS_PORT: String(settings.METRICS_PORT ?? ''),
      TRUST_PROXY: String(settings.TRUST_PROXY),
      FORWARDING_KEY: forwardingKey(settings.DARBI_SECRET),
    },
    readyUrl: `${localUrl(settings.HOST, settings.PORT)}/favicon.svg`,
    chatter: /▲ Next\.js|- (Local|Network|Environments):|✓ (Starting|Ready|Running)/,
    log,
  });

const inboxService = ({ settings, variables, log }: PortalOptions, mailUrl: string, smtpPort: number) =>
  new Service({
    name: 'inbox',
    logName: 'inbox',
    args: [
      fromRoot('scripts/portal/maildev.mjs'),
      JSON.stringify({
        ip: LOOPBACK,
        smtp: smtpPort,
        webIp: LOOPBACK,
        web: settings.MAIL_PORT,
        mailDirectory: path.join(settings.DATA_DIR, 'inbox'),
        maxEmails: 2000,
        hideExtensions: ['STARTTLS'],
      }),
    ],
    cwd: fromRoot(),
    env: variables,
    readyUrl: `${mailUrl}/api/healthz`,
    // It names every recipient, so it is heard only when it fails to start.
    chatter: /./,
    log,
  });

/** The portal's processes, built already and not yet started. Mail goes to a local inbox unless SMTP_URL is set. */
export async function createPortal(options: PortalOptions): Promise<Portal> {
  const { settings } = options;
  const [smtpPort = 0] = await freePorts(1);
  const cmsUrl = localUrl(settings.CMS_HOST, settings.CMS_PORT);
  const mailUrl = settings.SMTP_URL ? undefined : localUrl(LOOPBACK, settings.MAIL_PORT);

  const smtpUrl = settings.SMTP_URL ?? `smtp://${LOOPBACK}:${smtpPort}`;

  const cms = cmsService(options, cmsUrl, smtpUrl);
  const inbox = mailUrl ? inboxService(options, mailUrl, smtpPort) : undefined;
  let isStarting = true;
  // A tab that was left open keeps asking for its page, and is refused until the CMS is up. That is no fault.
  const log = (line: string): void => {
    if (!isStarting || !line.includes('"service-down"')) options.log(line);
  };
  const web = options.web && webService({ ...options, log }, cmsUrl);
  const services = [cms, inbox, web];

  async function stop(): Promise<void> {
    const cmsStopped = cms.stop();
    // Next also waits for idle connections. Without the CMS it has only its last replies to send.
    const patience = cmsStopped.then(() => sleep(WEB_STOP_MS, undefined, { ref: false }));
    await Promise.all([cmsStopped, inbox?.stop(), web?.stop(patience)]);
  }

  async function start(): Promise<void> {
    try {
      await Promise.all(services.map((service) => service?.start()));
      isStarting = false;
    } catch (error) {
      await stop();
      throw error;
    }
  }

  return { cms, web, inbox, cmsUrl, mailUrl, smtpUrl, start, stop };
}
