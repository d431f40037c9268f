import { rmSync } from 'node:fs';
import { constants } from 'node:os';
import { fromRoot } from '../setup/stamps.cjs';
import { run } from '../setup/tasks.cjs';
import { tool } from './tools';

/** Nothing waits on these, so they take the time that tests leave while they wait for a server. */
const check =
  (...args: string[]) =>
  (): Promise<void> =>
    run(process.execPath, args, { cwd: fromRoot(), priority: constants.priority.PRIORITY_LOW });

const types = (project: string, name: string) =>
  check(tool('tsc'), '-p', project, '--noEmit', '--tsBuildInfoFile', `.cache/${name}.tsbuildinfo`);

const ESLINT_CACHE = '.cache/eslint';

/**
 * Only `no-cycle` looks past a file's own text. A new cycle runs through a changed file, so it is found. But a cycle
 * that was mended in one file would still be reported in the others, so that finding is not kept.
 */
async function eslint(): Promise<void> {
  const cache = ['--cache', '--cache-strategy', 'content', '--cache-location', ESLINT_CACHE];
  await check(tool('eslint'), '--max-warnings', '0', ...cache, '.')().catch((error: Error) => {
    if (error.message.includes('no-cycle')) rmSync(fromRoot(ESLINT_CACHE), { force: true });
    throw error;
  });
}

export const STATIC_CHECKS: Record<string, () => Promise<void>> = {
  Prettier: check(tool('prettier'), '--check', '--cache', '--cache-location', '.cache/prettier', '.'),
  ESLint: eslint,
  Knip: check(tool('knip'), '--no-progress', '--treat-config-hints-as-errors'),
  'Types of the CMS': types('cms', 'cms'),
  'Types of the admin pages': types('cms/src/admin', 'admin'),
  'Types of the service worker': types('worker', 'worker'),
  'Types of the web app and launcher': types('.', 'web'),
};
