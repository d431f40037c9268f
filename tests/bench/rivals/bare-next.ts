import { cpSync } from 'node:fs';
import path from 'node:path';
import { systemVariables } from '../../../scripts/build/system-variables';
import { NEXT } from '../../../scripts/build/web';
import { freePorts } from '../../../scripts/setup/ports.cjs';
import { fromRoot } from '../../../scripts/setup/stamps.cjs';
import { run } from '../../../scripts/setup/tasks.cjs';
import { daemon } from '../../support/daemon';

/** One empty server-rendered page, on the portal's own Next and React. */
export async function startBareNext() {
  const cwd = fromRoot('.cache/bare-next');
  const env = { ...systemVariables(), NODE_ENV: 'production', NEXT_TELEMETRY_DISABLED: '1' };
  cpSync(path.join(__dirname, 'bare-next'), cwd, { recursive: true });
  await run(process.execPath, [NEXT, 'build'], { cwd, env });

  const [port] = await freePorts(1);
  const command = [process.execPath, NEXT, 'start', '--hostname', '127.0.0.1', '--port', `${port}`];
  const server = daemon('bare-next', port, command, { cwd, env });
  await server.start();
  return { ...server, url: `http://127.0.0.1:${port}` };
}
