import { execFileSync } from 'node:child_process';
import { mkdirSync, readdirSync } from 'node:fs';
import path from 'node:path';
import { extract } from 'tar';
import { fromRoot } from '../../scripts/setup/stamps.cjs';

/** Runs `npm pack` on this checkout into an empty folder, and gives the archive's path. */
export function pack(folder: string) {
  mkdirSync(folder, { recursive: true });
  execFileSync('npm', ['pack', '--silent', '--pack-destination', folder], { cwd: fromRoot() });
  return path.join(folder, readdirSync(folder)[0]);
}

export function unpack(archive: string, folder: string) {
  mkdirSync(folder, { recursive: true });
  extract({ file: archive, cwd: folder, strip: 1, sync: true });
  return folder;
}
