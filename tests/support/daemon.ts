import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { closeSync, mkdirSync, openSync, readFileSync, writeFileSync } from 'node:fs';
import { connect } from 'node:net';
import path from 'node:path';
import { fromRoot } from '../../scripts/setup/stamps.cjs';
import { killFamily } from './process-family';
import { waitFor } from './wait';

const listens = (port: number) =>
  new Promise((resolve) => {
    const socket = connect(port, '127.0.0.1', () => resolve(socket.destroy()));
    socket.on('error', () => resolve(false));
  });

/** A server program that a test starts and stops. `start` resolves once it listens on `port`. */
export function daemon(name: string, port: number, [program, ...args]: string[], options = {}) {
  const logFile = fromRoot('test-results/logs', `cluster-${name}.log`);
  mkdirSync(path.dirname(logFile), { recursive: true });
  writeFileSync(logFile, '');
  let child: ChildProcess | undefined;

  return {
    logFile,
    pid: () => child.pid,
    async start() {
      const log = openSync(logFile, 'a');
      const started = spawn(program, args, { ...options, stdio: ['ignore', log, log] });
      closeSync(log);
      await once(started, 'spawn').catch(() => {
        throw new Error(`The cluster tests need ${program}. .ci/run lists the packages.`);
      });
      child = started.once('exit', () => (child = undefined));
      await waitFor(
        `${name} to listen`,
        () => {
          if (!child) throw new Error(`${name} ended:\n${readFileSync(logFile, 'utf8')}`);
          return listens(port);
        },
        240_000,
      );
    },
    /** Its workers too, as when its container is killed. */
    async kill() {
      await Promise.all([once(child, 'exit'), killFamily(child.pid)]);
    },
    async stop(signal: NodeJS.Signals = 'SIGKILL') {
      if (child?.kill(signal)) await once(child, 'exit');
    },
  };
}
