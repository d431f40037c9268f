import path from 'node:path';
import { scripts } from '../../../package.json';
import { insidePortal } from '../../support/inside-cms';
import { launch } from '../../support/launcher';
import { runTimer } from '../../support/timers';
import type { Probe } from './probe';
import type { Scene } from './scene';

/** These work on the source, and not on the data. The stage times `start`. */
const NOT_ON_DATA = /^(start|dev|build|bench|lint|check|guides|test(:.*)?)$/;

export async function timerProbes({ stage }: Scene): Promise<Probe[]> {
  const names: string[] = await insidePortal(stage, ({ load }) => Object.keys(load('app/timers').TIMERS));
  return names.map((name) => ({ name: `Timer ${name}`, arrange: () => () => runTimer(stage, name) }));
}

/** Each command as a real process, beside the running portal. `scratch` takes their files. */
export function commandProbes({ stage }: Scene, scratch: string): Probe[] {
  const file = (name: string) => path.join(scratch, name);
  const lines = [
    ['export', 'jobs', file('jobs.csv')],
    ['export', 'academic-degrees', file('programmes.xlsx')],
    ['import', 'sheet', 'academic-degrees', file('programmes.xlsx')],
    ['backup', file('backup.tar.gz')],
    ['restore', file('backup.tar.gz')],
    ['create-admin', 'first@example.com'],
    ['remove-samples'],
    ['remove-demo-accounts'],
  ];
  const untimed = Object.keys(scripts).filter(
    (name) => !NOT_ON_DATA.test(name) && !lines.some(([first]) => first === name),
  );
  if (untimed.length > 0)
    throw new Error(`The benchmark has no example of the command ${untimed.join(', ')}`);

  return lines.map((args) => ({
    name: `Command ${args.map((word) => path.basename(word)).join(' ')}`,
    once: true,
    arrange: () => async () => {
      const DATA_DIR = args[0] === 'restore' ? file('restored') : stage.dataDir;
      const { ended, printed } = launch(args, { env: { DATA_DIR } });
      if ((await ended) !== 0) throw new Error(`${args[0]} failed:\n${printed.output}`);
    },
  }));
}
