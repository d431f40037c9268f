import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { systemVariables } from '../../scripts/build/system-variables';
import { fromRoot } from '../../scripts/setup/stamps.cjs';
import { waitFor } from './wait';

const LAUNCHER = [process.execPath, fromRoot('scripts/darbi.mjs')];

/** Runs a command as `npm run` would, in a process group of its own like a terminal's job. */
export function launch(args: string[], { cwd = fromRoot(), env = {}, program = LAUNCHER } = {}) {
  const child = spawn(program[0], [...program.slice(1), ...args], {
    cwd,
    env: { ...systemVariables(), SKIP_ADMIN_BUILD: process.env.SKIP_ADMIN_BUILD, ...env },
    detached: true,
  });
  const printed = { output: '', stdout: '' };
  child.stdout.setEncoding('utf8').on('data', (text) => (printed.stdout += text));
  for (const stream of [child.stdout, child.stderr]) {
    stream.setEncoding('utf8').on('data', (text) => (printed.output += text));
  }

  /** The living processes of the group, whoever their parent is now. */
  const processes = () =>
    execFileSync('ps', ['-A', '-o', 'pid=,pgid=,stat=,args='], { encoding: 'utf8' })
      .split('\n')
      .map((line) => line.trim().split(/\s+/))
      .filter(([, group, state]) => Number(group) === child.pid && !state.startsWith('Z'))
      .map(([pid, , , ...command]) => ({ pid: Number(pid), command: command.join(' ') }));

  return {
    pid: child.pid,
    /** `output` is both streams together. */
    printed,
    processes,
    /** Resolves to the exit code. */
    ended: once(child, 'close').then(([code]) => code as number | null),
    pressCtrlC: () => process.kill(-child.pid, 'SIGINT'),
    waitForText: (text: string, timeoutMs = 110_000) =>
      waitFor(
        `"${text}"`,
        () => {
          if (printed.output.includes(text)) return true;
          if (child.exitCode !== null) throw new Error(`It ended without "${text}":\n${printed.output}`);
        },
        timeoutMs,
      ),
    kill() {
      if (processes().length > 0) process.kill(-child.pid, 'SIGKILL');
    },
  };
}
