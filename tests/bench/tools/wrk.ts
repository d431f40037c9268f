import { writeFileSync } from 'node:fs';
import path from 'node:path';
import { attempt } from '../../../scripts/setup/tasks.cjs';
import { removeFolder, scratchFolder } from '../../support/portal';

let sent = 0;

/** Sends as many requests as the server takes, as a browser that accepts gzip. One failure voids the run. */
export async function wrk(origin: string, paths: string[], { seconds = 4, connections = 10 } = {}) {
  const folder = scratchFolder();
  const list = path.join(folder, 'paths');
  writeFileSync(list, paths.join('\n'));
  const options = `-t1 -c${connections} -d${seconds} --timeout 30 -H`.split(' ');
  const script = ['-s', path.join(__dirname, 'wrk.lua'), origin, '--', list, String(sent)];
  const { ok, output } = await attempt('wrk', [...options, 'Accept-Encoding: gzip', ...script], {}).finally(
    () => removeFolder(folder),
  );
  const { requests, failures, bytes, seconds: taken } = ok ? JSON.parse(output.split('\n').at(-1)) : {};
  if (!requests || failures > 0) throw new Error(`Requests to ${origin}${paths[0]} failed:\n${output}`);
  sent += requests + connections;
  return { requests, perSecond: requests / taken, bytesEach: bytes / requests };
}
