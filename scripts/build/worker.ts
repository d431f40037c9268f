import { readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { build } from 'esbuild';
import { ALL_COPIES, type Release, WORKER_PATH } from '../../services/offline';
import { fingerprint, fromRoot } from '../setup/stamps.cjs';
import { buildIfChanged } from './cached';

const WORKER = `public${WORKER_PATH}`;

const CHUNK = /static\/chunks\/[\w.~-]+\.(?:js|css)/g;
/** The other subsets of the font are for languages that the portal does not have. */
const FONT = /\.\.\/media\/[\w-]+-(?:arabic|latin)-wght[\w.~-]+/g;

const built = (file: string): string => readFileSync(fromRoot('.next', file), 'utf8');

/** No manifest lists what a bare `import()` loads, so each file is searched for the names of others. */
function filesOf(route: string): string[] {
  const { pages }: { pages: Record<string, string[]> } = JSON.parse(built('build-manifest.json'));
  const loaders: Record<string, string[]> = JSON.parse(
    built(`server/pages${route}/client-build-manifest.json`),
  );
  const files = new Set([pages['/_app'], pages[route], loaders[route]].flatMap((list) => list ?? []));
  for (const file of files) {
    if (file.endsWith('.js')) for (const [chunk] of built(file).matchAll(CHUNK)) files.add(chunk);
    if (file.endsWith('.css'))
      for (const [font] of built(file).matchAll(FONT)) files.add(posix.join(posix.dirname(file), font));
  }
  return [...files].map((file) => `/_next/${file}`);
}

async function bundle(): Promise<void> {
  const routes = ALL_COPIES.filter((path) => !path.includes('?'));
  const release: Release = {
    buildId: built('BUILD_ID'),
    files: Object.fromEntries(routes.map((route) => [route, filesOf(route)])),
  };
  await build({
    absWorkingDir: fromRoot(),
    entryPoints: ['worker/index.ts'],
    outfile: WORKER,
    bundle: true,
    minify: true,
    target: 'es2022',
    define: { RELEASE: JSON.stringify(release), 'process.env.NODE_ENV': '"production"' },
    logLevel: 'error',
  });
}

/** Call after the pages are built. Each build of them gives a different worker, which is how browsers hear of it. */
export const buildWorker = (): Promise<void> =>
  buildIfChanged({
    name: 'worker',
    label: 'Building the service worker',
    inputs: fingerprint(['worker', 'scripts/build/worker.ts', '.next/BUILD_ID']),
    output: WORKER,
    make: bundle,
  });
