import { type ChildProcess, fork } from 'node:child_process';
import { setPriority } from 'node:os';
import path from 'node:path';
import pLimit from 'p-limit';
import { PortalError } from '../../shared/errors';
import type { Locale } from '../../shared/locales';

/** About two thirds of the usual share of a busy processor. Much less, and a class's reports outlast the browser's minute. */
const BACKGROUND_PRIORITY = 2;

export interface Typesetting {
  /** A path from cms/src. */
  template: string;
  data: { locale: Locale };
}

export type Job = Typesetting | { template: string; join: Buffer[] };

export type Outcome = { pdf: Buffer } | { failure: string };

interface LaneLimits {
  mostWaiting: number;
  longestMs: number;
  idleMs: number;
  /** It gives way to everything else on the machine. */
  background?: true;
}

/**
 * Makes documents one at a time, in a worker that starts on first use and ends when idle. The worker is a process:
 * Typst is native code, so a thread could not be stopped at the time limit, would not give its memory back, and would
 * take the CMS with it in a crash.
 */
export class Lane {
  private readonly queue = pLimit(1);
  private worker?: ChildProcess;
  private idle?: NodeJS.Timeout;

  constructor(private readonly limits: LaneLimits) {}

  /** The rest of a document that was begun is never refused. */
  async render(job: Job, { begun = false } = {}): Promise<Buffer> {
    if (!begun && this.queue.pendingCount >= this.limits.mostWaiting)
      throw new PortalError('too-many-requests', { retryAfter: 5 });
    return this.queue(() => this.run(job));
  }

  stop(): void {
    clearTimeout(this.idle);
    this.worker?.kill('SIGKILL');
    this.worker = undefined;
  }

  private start(): ChildProcess {
    const worker = fork(path.join(__dirname, 'worker.js'), {
      // It needs none of the CMS's secrets. Windows starts nothing without its own folder.
      env: { SystemRoot: process.env.SystemRoot } as Partial<NodeJS.ProcessEnv> as NodeJS.ProcessEnv,
      execArgv: [],
      serialization: 'advanced',
    });
    const forget = (): void => {
      if (this.worker === worker) this.stop();
    };
    worker.on('exit', forget).on('error', forget).unref();
    worker.channel?.unref();
    if (this.limits.background && worker.pid) setPriority(worker.pid, BACKGROUND_PRIORITY);
    return worker;
  }

  private async run(job: Job): Promise<Buffer> {
    clearTimeout(this.idle);
    try {
      const outcome = await this.ask((this.worker ??= this.start()), job).catch((error: unknown) => {
        this.stop();
        throw error;
      });
      if ('failure' in outcome) throw new Error(outcome.failure);
      return outcome.pdf;
    } finally {
      this.idle = setTimeout(() => this.stop(), this.limits.idleMs).unref();
    }
  }

  private ask(worker: ChildProcess, job: Job): Promise<Outcome> {
    let stopListening: () => void;
    return new Promise<Outcome>((resolve, reject) => {
      const ended = (): void => reject(new Error(`The PDF worker ended while making ${job.template}`));
      const timer = setTimeout(() => reject(new PortalError('timeout')), this.limits.longestMs);
      worker.once('message', resolve).once('exit', ended).once('error', reject);
      stopListening = () => {
        clearTimeout(timer);
        worker.off('message', resolve).off('exit', ended).off('error', reject);
      };
      worker.send(job);
    }).finally(() => stopListening());
  }
}
