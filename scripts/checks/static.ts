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

export const STATIC_CHECKS: Record<string, () => Promise<void>> = {
  Prettier: check(tool('prettier'), '--check', '--cache', '--cache-location', '.cache/prettier', '.'),
  ESLint: check(tool('eslint'), '--max-warnings', '0', '.'),
  Knip: check(tool('knip'), '--no-progress', '--treat-config-hints-as-errors'),
  'Types of the CMS': types('cms', 'cms'),
  'Types of the admin pages': types('cms/src/admin', 'admin'),
  'Types of the web app and launcher': types('.', 'web'),
};
