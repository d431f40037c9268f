import { existsSync, mkdirSync, renameSync } from 'node:fs';
import path from 'node:path';
import { fingerprint, fromRoot } from '../../../scripts/setup/stamps.cjs';
import { removeFolder } from '../../support/portal';

/** A data folder that is filled once for these files and facts, and kept between runs. Start portals on copies of it. */
export async function keptFolder(
  name: string,
  [files, facts]: [files: string[], facts: string[]],
  fill: (folder: string) => Promise<unknown>,
) {
  const versions = fromRoot('.cache/bench', name);
  const kept = path.join(versions, fingerprint(files, facts));
  if (existsSync(kept)) return kept;
  removeFolder(versions);
  const folder = path.join(versions, 'filling');
  mkdirSync(folder, { recursive: true });
  await fill(folder);
  renameSync(folder, kept);
  return kept;
}
