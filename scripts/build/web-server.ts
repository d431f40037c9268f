import { build } from 'esbuild';
import { fingerprint, fromRoot } from '../setup/stamps.cjs';
import { buildIfChanged } from './cached';

export const WEB_SERVER = 'dist/web-server.mjs';

const SOURCES = [
  'scripts/web',
  'services/server',
  'locales',
  'cms/src/shared',
  'cms/src/platform/http',
  'cms/package-lock.json',
  'security-headers.config.js',
];

async function bundle(): Promise<void> {
  await build({
    absWorkingDir: fromRoot(),
    entryPoints: ['scripts/web/server.ts'],
    outfile: WEB_SERVER,
    bundle: true,
    // The CMS's packages cannot be found from here at run time, so those are bundled.
    external: ['next', 'compression', 'httpxy'],
    format: 'esm',
    // Bundled CommonJS, such as prom-client, asks for Node's own modules with `require`.
    banner: {
      js: "import { createRequire } from 'node:module'; const require = createRequire(import.meta.url);",
    },
    platform: 'node',
    target: 'node20',
    logLevel: 'error',
  });
}

export const buildWebServer = (): Promise<void> =>
  buildIfChanged({
    name: 'web-server',
    label: 'Building the web server',
    inputs: fingerprint(SOURCES),
    output: WEB_SERVER,
    make: bundle,
  });
