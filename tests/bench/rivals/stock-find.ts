import { cpSync } from 'node:fs';
import path from 'node:path';
import { systemVariables } from '../../../scripts/build/system-variables';
import { cmsVariables, prepareSettings } from '../../../scripts/portal/settings';
import { freePorts } from '../../../scripts/setup/ports.cjs';
import { fromRoot } from '../../../scripts/setup/stamps.cjs';
import { daemon } from '../../support/daemon';
import { removeFolder, scratchFolder } from '../../support/portal';

/** Serves Strapi's stock `find` at /stock/jobs, from a copy of a data folder that nothing is using. */
export async function startStockFind(dataDir: string) {
  const [port] = await freePorts(1);
  const variables = { ...systemVariables(), DATA_DIR: scratchFolder(), CMS_PORT: `${port}` };
  cpSync(dataDir, variables.DATA_DIR, { recursive: true });
  const server = daemon('stock-find', port, [process.execPath, path.join(__dirname, 'stock-find.cjs')], {
    cwd: fromRoot('cms'),
    env: cmsVariables(variables, prepareSettings(variables)),
  });
  await server.start();
  return {
    url: `http://127.0.0.1:${port}`,
    stop: () => server.stop().then(() => removeFolder(variables.DATA_DIR)),
  };
}
