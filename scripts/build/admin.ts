import { randomBytes } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { build } from 'esbuild';
import { fingerprint, fromRoot, listFiles } from '../setup/stamps.cjs';
import { run } from '../setup/tasks.cjs';
import { buildIfChanged } from './cached';
import { systemVariables } from './system-variables';

const ADMIN_SOURCE = 'cms/src/admin';
const HEAP = ['--max-old-space-size=3072', '--max-semi-space-size=128'];

function strapiVersions(): string[] {
  const lockfile: { packages: Record<string, { version: string }> } = JSON.parse(
    readFileSync(fromRoot('cms/package-lock.json'), 'utf8'),
  );
  return Object.entries(lockfile.packages)
    .filter(([name]) => /^node_modules\/@strapi\/[^/]+$/.test(name))
    .map(([name, { version }]) => `${name}@${version}`);
}

/** The admin's own files and whatever they import from the rest of the source. */
async function adminFiles(): Promise<string[]> {
  const own = listFiles([ADMIN_SOURCE]);
  const { metafile } = await build({
    absWorkingDir: fromRoot(),
    entryPoints: own.filter((file) => /\/admin\/app\.tsx?$/.test(file)),
    bundle: true,
    packages: 'external',
    external: ['*.svg', '*.png', '*.ico', '*.woff2'],
    outdir: 'unused',
    write: false,
    metafile: true,
    logLevel: 'silent',
  });
  return [...new Set([...own, ...Object.keys(metafile.inputs)])];
}

export const skipsAdmin = (): boolean => process.env.SKIP_ADMIN_BUILD === 'true';

/** Needs the CMS built first. It sees none of the operator's settings, so one build suits any address. */
export async function buildAdmin(): Promise<void> {
  if (skipsAdmin()) return;
  await buildIfChanged({
    name: 'admin',
    label: "Building the editors' admin panel",
    inputs: fingerprint(await adminFiles(), strapiVersions()),
    output: 'cms/dist/build/index.html',
    make: () =>
      run(process.execPath, [...HEAP, fromRoot('scripts/build/bundle-admin.cjs')], {
        cwd: fromRoot('cms'),
        env: {
          ...systemVariables(),
          NODE_ENV: 'production',
          DATA_DIR: fromRoot('.cache/admin-data'),
          DARBI_SECRET: randomBytes(32).toString('hex'),
        },
      }),
  });
}
