import { existsSync, mkdirSync, readFileSync, rmSync } from 'node:fs';
import path from 'node:path';
import { fromRoot } from '../setup/stamps.cjs';
import { attempt } from '../setup/tasks.cjs';
import { tool } from './tools';

export interface Counts {
  passed: number;
  failed: number;
  skipped: number;
}

export interface SuiteResult extends Counts {
  ok: boolean;
  output: string;
}

export interface SuiteOptions {
  /** Passed on to the runner: files, a name filter. */
  args?: string[];
  /** Shows output as it comes, for a suite that runs alone. */
  live?: boolean;
}

interface JestReport {
  numPassedTests: number;
  numFailedTests: number;
  numRuntimeErrorTestSuites: number;
  numPendingTests: number;
  numTodoTests: number;
}

interface PlaywrightReport {
  stats: { expected: number; unexpected: number; flaky: number; skipped: number };
}

const reportFile = (name: string): string => fromRoot('test-results', `${name}.json`);

async function runSuite<Report>(
  name: string,
  command: string[],
  { args = [], live }: SuiteOptions,
  count: (report: Report) => Counts,
): Promise<SuiteResult> {
  const file = reportFile(name);
  mkdirSync(path.dirname(file), { recursive: true });
  rmSync(file, { force: true });
  const result = await attempt(process.execPath, [...command, ...args], {
    cwd: fromRoot(),
    env: { ...process.env, NODE_ENV: 'test' },
    ...(live && { stdio: 'inherit' }),
  });
  const counts = existsSync(file)
    ? count(JSON.parse(readFileSync(file, 'utf8')))
    : { passed: 0, failed: 0, skipped: 0 };
  return { ...result, ...counts };
}

/** Files run one at a time: those that share a portal would otherwise see each other's changes midway. */
const jestSuite =
  (name: string, projects: string[]) =>
  (options: SuiteOptions = {}): Promise<SuiteResult> =>
    runSuite<JestReport>(
      name,
      [
        tool('jest'),
        '--selectProjects',
        ...projects,
        '--runInBand',
        '--json',
        `--outputFile=${reportFile(name)}`,
      ],
      options,
      (report) => ({
        passed: report.numPassedTests,
        failed: report.numFailedTests + report.numRuntimeErrorTestSuites,
        skipped: report.numPendingTests + report.numTodoTests,
      }),
    );

export const unitSuite = jestSuite('unit', ['unit', 'components']);
export const apiSuite = jestSuite('api', ['api']);
export const clusterSuite = jestSuite('cluster', ['cluster']);
export const launcherSuite = jestSuite('launcher', ['launcher']);
export const packageSuite = jestSuite('package', ['package']);

export const browserSuite = (options: SuiteOptions = {}): Promise<SuiteResult> =>
  runSuite<PlaywrightReport>('e2e', [tool('playwright'), 'test'], options, ({ stats }) => ({
    passed: stats.expected,
    failed: stats.unexpected + stats.flaky,
    skipped: stats.skipped,
  }));
