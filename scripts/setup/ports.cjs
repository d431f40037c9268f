const { randomInt } = require('node:crypto');
const { once } = require('node:events');
const { createServer } = require('node:net');
const { Failure } = require('./tasks.cjs');

const LOOPBACK = '127.0.0.1';

/** The settings' own defaults, which cannot be read until the CMS's packages are installed. */
const DEFAULT_PORTS = { PORT: 3000, CMS_PORT: 1337, MAIL_PORT: 1080 };

const METRICS_PORTS = /** @type {const} */ (['METRICS_PORT', 'CMS_METRICS_PORT']);

/** @typedef {keyof typeof DEFAULT_PORTS | (typeof METRICS_PORTS)[number]} PortName */
/** @typedef {'HOST' | 'CMS_HOST' | 'METRICS_HOST'} HostName */
/** @typedef {Partial<Record<PortName, number> & Record<HostName | 'SMTP_URL', string>>} Listeners */

/**
 * @param {number} port
 * @param {string} host
 */
async function listen(port, host) {
  const server = createServer((socket) => socket.destroy()).listen(port, host);
  await once(server, 'listening');
  return server;
}

/** @param {import('node:net').Server} server */
const close = (server) => once(server.close(), 'close');

/** Below the ports that a system hands out by itself, to outgoing connections among others. */
const SPARE_PORTS = { first: 20_000, pairs: 6000 };
const TRIES = 100;

/**
 * A free port stays free for seconds, until its server has booted. So that no other Darbi process picks it meanwhile,
 * this one holds the port before it for as long as it lives.
 * @returns {Promise<number>}
 */
async function reservePort(triesLeft = TRIES) {
  const marker = SPARE_PORTS.first + 2 * randomInt(SPARE_PORTS.pairs);
  try {
    (await listen(marker, LOOPBACK)).unref();
    await close(await listen(marker + 1, LOOPBACK));
    return marker + 1;
  } catch (error) {
    if (triesLeft === 0) throw error;
    return reservePort(triesLeft - 1);
  }
}

/**
 * Loopback ports that nothing uses, all different.
 * @param {number} count
 */
const freePorts = (count) => Promise.all(Array.from({ length: count }, () => reservePort()));

/**
 * @param {Listeners} settings
 * @param {PortName} name
 * @param {HostName} [hostName]
 * @returns {Promise<string | undefined>}
 */
async function findProblem(settings, name, hostName) {
  const port = Number(settings[name]);
  const host = (hostName && settings[hostName]) || LOOPBACK;
  try {
    await close(await listen(port, host));
    return undefined;
  } catch (error) {
    const { code } = /** @type {NodeJS.ErrnoException} */ (error);
    if (code === 'EADDRINUSE') return `Port ${port} is taken. Stop what uses it, or set ${name} to another.`;
    if (code === 'EACCES') return `This user may not open port ${port}. Set ${name} to another.`;
    if (code === 'ERR_SOCKET_BAD_PORT') return `${name} must be a whole number from 1 to 65535`;
    return `${hostName} must be an address of this machine, not ${host} (${code})`;
  }
}

/**
 * Names every port that the portal could not open.
 * @param {Listeners} settings
 */
async function checkPorts(settings) {
  /** @type {[PortName, HostName?][]} */
  const listeners = [
    ['PORT', 'HOST'],
    ['CMS_PORT', 'CMS_HOST'],
  ];
  if (!settings.SMTP_URL) listeners.push(['MAIL_PORT']);
  for (const name of METRICS_PORTS) if (settings[name]) listeners.push([name, 'METRICS_HOST']);

  const problems = [];
  for (const [name, hostName] of listeners) {
    const first = listeners.find(([other]) => settings[other] === settings[name])?.[0] ?? name;
    problems.push(
      first === name
        ? await findProblem(settings, name, hostName)
        : `${first} and ${name} must be different ports`,
    );
  }
  if (problems.some(Boolean)) throw new Failure(problems.filter(Boolean).join('\n'));
}

/**
 * The same check on unparsed variables, so that nobody waits for an install to hear of a taken port.
 * @param {Record<string, string | undefined>} variables
 */
function checkPortsEarly(variables) {
  /** @param {string} name */
  const text = (name) => variables[name]?.trim();
  /** @param {keyof typeof DEFAULT_PORTS} name */
  const port = (name) => Number(text(name) || DEFAULT_PORTS[name]);
  return checkPorts({
    HOST: text('HOST'),
    CMS_HOST: text('CMS_HOST'),
    SMTP_URL: text('SMTP_URL'),
    PORT: port('PORT'),
    CMS_PORT: port('CMS_PORT'),
    MAIL_PORT: port('MAIL_PORT'),
  });
}

module.exports = { checkPorts, checkPortsEarly, DEFAULT_PORTS, freePorts, LOOPBACK };
