import { execFileSync, spawnSync } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, renameSync } from 'node:fs';
import { fromRoot } from '../../../scripts/setup/stamps.cjs';
import { launch } from '../../support/launcher';
import { freePortSettings, type PortalInfo, removeFolder, scratchFolder } from '../../support/portal';
import { sharedData } from '../../support/shared-data';
import { professionsOf } from '../catalogues';
import { keptFolder } from '../tools/kept';

/** Version 0.1.0. */
const COMMIT = 'ef23971';
const FOLDER = fromRoot('.cache/release', COMMIT);

export const hasRelease = () =>
  spawnSync('git', ['cat-file', '-e', `${COMMIT}^{commit}`], { cwd: fromRoot() }).status === 0;

function checkOut() {
  if (existsSync(FOLDER)) return;
  const unfinished = `${FOLDER}-unfinished`;
  mkdirSync(unfinished, { recursive: true });
  const input = execFileSync('git', ['archive', COMMIT], { cwd: fromRoot(), maxBuffer: Infinity });
  execFileSync('tar', ['-x', '-C', unfinished], { input });
  renameSync(unfinished, FOLDER);
}

/** Its own launcher, which installs and builds what it lacks. */
const launchRelease = (args: string[], env = {}) =>
  launch(args, {
    cwd: FOLDER,
    env: { SKIP_ADMIN_BUILD: 'true', ...env },
    program: [process.execPath, 'scripts/darbi.mjs'],
  });

async function runRelease(args: string[], env = {}) {
  const { ended, printed } = launchRelease(args, env);
  if ((await ended) !== 0) throw new Error(`The released version failed:\n${printed.output}`);
}

const importEsco = (DATA_DIR: string) =>
  runRelease(
    [
      ...['import', 'esco', sharedData('esco-1.2.1'), sharedData('esco-1.1.1'), '--publish'],
      ...['--crosswalk', sharedData('crosswalk_esco_onet.csv'), '--onet', sharedData('onet-30.1')],
    ],
    { DATA_DIR },
  );

/** The released portal, with its own starter content and all of ESCO. */
export async function startRelease() {
  checkOut();
  await runRelease(['build']);
  const dataDir = scratchFolder();
  cpSync(await keptFolder('release', [[], [COMMIT]], importEsco), dataDir, { recursive: true });

  const ports = await freePortSettings();
  const running = launchRelease(['start'], { DATA_DIR: dataDir, ...ports });
  // It has a process group of its own, which Ctrl-C does not reach.
  process.once('SIGINT', () => process.exit(130)).once('exit', running.kill);
  await running.waitForText('Darbi is running');

  const url = `http://localhost:${ports.PORT}`;
  const portal = { url, publicUrl: url, cmsUrl: `http://127.0.0.1:${ports.CMS_PORT}`, dataDir } as PortalInfo;
  const pidOf = (name: RegExp) => running.processes().find(({ command }) => name.test(command)).pid;
  return {
    ...portal,
    ...(await professionsOf(portal)),
    pids: () => [pidOf(/dist\/src\/main\.js/), pidOf(/next-server|bin\/next/)],
    async stop() {
      running.pressCtrlC();
      await running.ended;
      removeFolder(dataDir);
    },
  };
}
