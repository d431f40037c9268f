import { buildCms } from '../build/cms';
import { buildWeb } from '../build/web';
import { fromRoot } from '../setup/stamps.cjs';
import { attempt } from '../setup/tasks.cjs';

/** A process of its own, since the benchmark is built on the tests' helpers. */
export async function bench(parts: string[]): Promise<void> {
  await Promise.all([buildCms(), buildWeb()]);
  const { ok } = await attempt(process.execPath, ['--require', 'tsx/cjs', 'tests/bench/run.ts', ...parts], {
    cwd: fromRoot(),
    stdio: 'inherit',
  });
  if (!ok) process.exitCode = 1;
}
