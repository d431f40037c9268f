const { spawn } = require('node:child_process');
const { once, setMaxListeners } = require('node:events');
const { setPriority } = require('node:os');

/** A problem that the person at the keyboard can fix: shown as a message, with no stack. */
class Failure extends Error {}

const interruption = new AbortController();

/** Aborts on Ctrl-C, on a request to end, and when this process exits. */
const interrupted = interruption.signal;

function listenForInterrupt() {
  setMaxListeners(0, interrupted);
  const interrupt = () => interruption.abort();
  for (const event of ['SIGINT', 'SIGTERM', 'SIGHUP', 'exit']) process.on(event, interrupt);

  // npm passes a signal to the shell between us, which may end without passing it on.
  if (process.env.npm_lifecycle_event) {
    const parent = process.ppid;
    setInterval(() => process.ppid !== parent && interrupt(), 500).unref();
  }
}

/** @typedef {import('node:child_process').SpawnOptions & { priority?: number }} SpawnOptions */

/**
 * Runs a program to its end. Its output is collected, unless `stdio` sends it elsewhere.
 * @param {string} program
 * @param {string[]} args
 * @param {SpawnOptions} options
 * @returns {Promise<{ ok: boolean, output: string }>}
 */
async function attempt(program, args, { priority, ...options }) {
  const child = spawn(program, args, { stdio: ['ignore', 'pipe', 'pipe'], signal: interrupted, ...options });
  if (priority && child.pid) setPriority(child.pid, priority);
  let output = '';
  for (const stream of [child.stdout, child.stderr]) {
    stream?.setEncoding('utf8').on('data', (text) => (output += text));
  }
  const [code] = await once(child, 'close');
  return { ok: code === 0, output: output.trimEnd() };
}

/**
 * Runs a program that must succeed, and shows its output only if it does not.
 * @param {string} program
 * @param {string[]} args
 * @param {SpawnOptions} options
 */
async function run(program, args, options) {
  const { ok, output } = await attempt(program, args, options);
  if (!ok) throw new Failure(output);
}

/**
 * Reports the start and end of a piece of work, and that it is still going.
 * @template T
 * @param {string} label
 * @param {() => Promise<T>} work
 * @returns {Promise<T>}
 */
async function step(label, work) {
  const start = Date.now();
  const elapsed = () => `${Math.round((Date.now() - start) / 1000)} s`;
  /** @param {string} line */
  const say = (line) => process.stderr.write(`${line}\n`);
  say(`… ${label}`);
  const reminder = setInterval(() => say(`… ${label} (${elapsed()} so far)`), 30_000);
  try {
    const result = await work();
    say(`✓ ${label} (${elapsed()})`);
    return result;
  } catch (error) {
    if (!interrupted.aborted) say(`✗ ${label} (${elapsed()})`);
    throw error;
  } finally {
    clearInterval(reminder);
  }
}

module.exports = { attempt, Failure, interrupted, listenForInterrupt, run, step };
