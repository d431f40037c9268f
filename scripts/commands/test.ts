import { buildAll } from '../build';
import { buildAdmin } from '../build/admin';
import { buildCms } from '../build/cms';
import { buildWeb } from '../build/web';
import { ensureChromium } from '../checks/chromium';
import { STATIC_CHECKS } from '../checks/static';
import {
  apiSuite,
  browserSuite,
  clusterSuite,
  launcherSuite,
  packageSuite,
  type SuiteOptions,
  type SuiteResult,
  unitSuite,
} from '../checks/suites';
import { Tally } from '../checks/tally';
import { step } from '../setup/tasks.cjs';

async function runStaticChecks(tally: Tally): Promise<boolean> {
  const results = [];
  for (const [label, check] of Object.entries(STATIC_CHECKS)) {
    results.push(await tally.check(label, () => step(label, check)));
  }
  return results.every(Boolean);
}

export async function lint(): Promise<void> {
  if (!(await runStaticChecks(new Tally()))) process.exitCode = 1;
}

/** Several lanes keep two cores busy, since each suite often waits for a server. */
export async function test(): Promise<void> {
  const tally = new Tally();
  const cmsBuilt = await tally.check('CMS build', buildCms);
  const webBuilt = tally.check('Web build', buildWeb);
  const adminBuilt = cmsBuilt && tally.check('Admin build', buildAdmin);
  const allBuilt = Promise.all([webBuilt, adminBuilt]).then((built) => built.every(Boolean));

  async function browserLane(): Promise<void> {
    const hasBrowser = await tally.check('Chromium', ensureChromium);
    if ((await allBuilt) && hasBrowser) await tally.suite('Browser tests', browserSuite);
  }

  async function apiLane(): Promise<void> {
    if (cmsBuilt) await tally.suite('API tests', apiSuite);
  }

  async function otherLane(): Promise<void> {
    const isBuilt = await allBuilt;
    await tally.suite('Unit tests', unitSuite);
    if (isBuilt) await tally.suite('Launcher tests', launcherSuite);
  }

  // Next writes type declarations while it builds.
  const staticLane = (): Promise<boolean> => allBuilt.then(() => runStaticChecks(tally));

  await Promise.all([browserLane(), apiLane(), otherLane(), staticLane()]);
  tally.finish();
}

const alone =
  (
    label: string,
    suite: (options: SuiteOptions) => Promise<SuiteResult>,
    ...needs: (() => Promise<void>)[]
  ) =>
  async (args: string[]): Promise<void> => {
    await Promise.all(needs.map((prepare) => prepare()));
    const tally = new Tally();
    await tally.suite(label, () => suite({ args, live: true }));
    tally.finish();
  };

export const testUnit = alone('Unit tests', unitSuite);
export const testApi = alone('API tests', apiSuite, buildCms);
export const testBrowser = alone('Browser tests', browserSuite, buildAll, ensureChromium);
export const testCluster = alone('Cluster tests', clusterSuite, buildCms, buildWeb);
export const testLauncher = alone('Launcher tests', launcherSuite, buildAll);
export const testPackage = alone('Package tests', packageSuite);
