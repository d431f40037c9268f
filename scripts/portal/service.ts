import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { setTimeout as sleep } from 'node:timers/promises';
import { DRAIN_MS } from '../../cms/src/shared/limits';
import { fromRoot } from '../setup/stamps.cjs';
import { Failure } from '../setup/tasks.cjs';
import { asLogLine, asText } from './output';
import type { Variables } from './settings';

const RESTART_DELAY_MS = { first: 1000, longest: 30_000 };
const STABLE_AFTER_MS = 60_000;
const STOP_GRACE_MS = DRAIN_MS + 2000;
const POLL_MS = 100;
const LINES_KEPT = 40;

export interface ServiceOptions {
  name: string;
  /** Its name in the log. Without one, its lines are shown as it wrote them. */
  logName?: string;
  /** Arguments for Node. */
  args: string[];
  cwd: string;
  env: Variables;
  /** Answers 200 once the service can work. */
  readyUrl: string;
  /** Lines that are shown only when the service fails to start. */
  chatter: RegExp;
  log(line: string): void;
}

async function answers(url: string): Promise<boolean> {
  try {
    const response = await fetch(url, { signal: AbortSignal.timeout(5000) });
    await response.arrayBuffer();
    return response.ok;
  } catch {
    return false;
  }
}

/** A server process that, once it has started, is brought back whenever it ends without being asked to. */
export class Service {
  private child?: ChildProcess;
  private supervised = false;
  private restartTimer?: NodeJS.Timeout;
  private restartDelay = RESTART_DELAY_MS.first;
  private recentLines: string[] = [];

  constructor(private readonly options: ServiceOptions) {}

  get pid(): number | undefined {
    return this.child?.pid;
  }

  /** Resolves when it answers, and fails with its last output if it ends first. */
  async start(): Promise<void> {
    const child = this.child ?? this.launch();
    while (this.child === child) {
      if (await answers(this.options.readyUrl)) {
        this.supervised = true;
        return;
      }
      await sleep(POLL_MS);
    }
    throw new Failure(
      [`The ${this.options.name} could not start:`, ...this.recentLines.map(asText)].join('\n'),
    );
  }

  /** Asks it to end, and makes it end once `patience` has run out. */
  async stop(patience: Promise<unknown> = sleep(STOP_GRACE_MS, undefined, { ref: false })): Promise<void> {
    this.supervised = false;
    clearTimeout(this.restartTimer);
    const { child } = this;
    if (!child) return;
    void patience.then(() => child.kill('SIGKILL'));
    child.kill('SIGTERM');
    await once(child, 'close');
  }

  private launch(): ChildProcess {
    const { args, cwd, env } = this.options;
    const startedAt = Date.now();
    const child = spawn(
      process.execPath,
      ['--require', fromRoot('scripts/portal/exit-with-parent.cjs'), ...args],
      { cwd, env: env as NodeJS.ProcessEnv, stdio: ['ignore', 'pipe', 'pipe', 'ipc'] },
    );
    this.child = child;
    this.recentLines = [];
    for (const [level, input] of Object.entries({ info: child.stdout, error: child.stderr })) {
      if (input) createInterface({ input }).on('line', (line) => this.record(level, line));
    }
    child.once('close', (code, signal) => {
      this.child = undefined;
      if (Date.now() - startedAt > STABLE_AFTER_MS) this.restartDelay = RESTART_DELAY_MS.first;
      if (this.supervised) this.restartLater(signal ?? `exit code ${code}`);
    });
    return child;
  }

  private record(level: string, line: string): void {
    if (!line.trim()) return;
    const { name, logName, chatter, log } = this.options;
    this.recentLines = [...this.recentLines.slice(1 - LINES_KEPT), line];
    if (!chatter.test(line)) log(logName ? asLogLine(logName, level, line) : `[${name}] ${line}`);
  }

  private restartLater(cause: string): void {
    const { name, log } = this.options;
    // Said after the wait, since Ctrl-C can reach a server a moment before it reaches the launcher.
    this.restartTimer = setTimeout(() => {
      log(asLogLine('launcher', 'error', `The ${name} stopped (${cause}). Starting it again.`));
      this.launch();
    }, this.restartDelay);
    this.restartDelay = Math.min(this.restartDelay * 2, RESTART_DELAY_MS.longest);
  }
}
