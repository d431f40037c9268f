import { fingerprint, fromRoot } from '../setup/stamps.cjs';
import { run } from '../setup/tasks.cjs';
import { buildIfChanged } from './cached';
import { precompress } from './precompress';
import { systemVariables } from './system-variables';
import { buildWebServer } from './web-server';
import { buildWorker } from './worker';

export const NEXT = fromRoot('node_modules/next/dist/bin/next');

export const WEB_SOURCES = [
  'pages',
  'components',
  'store',
  'services',
  'styles',
  'locales',
  'cms/src/shared',
  'scripts/build/compile-early.cjs',
  'scripts/build/precompress.ts',
  'scripts/build/precompute.cjs',
  'next.config.js',
  'security-headers.config.js',
  'next-i18next.config.js',
  'tsconfig.json',
  'package-lock.json',
];

const buildPages = (): Promise<void> =>
  buildIfChanged({
    name: 'web',
    label: 'Building the web app',
    inputs: fingerprint(WEB_SOURCES),
    output: '.next/BUILD_ID',
    async make() {
      await run(process.execPath, [NEXT, 'build'], {
        cwd: fromRoot(),
        env: { ...systemVariables(), NODE_ENV: 'production', NEXT_TELEMETRY_DISABLED: '1' },
      });
      await precompress(fromRoot('.next/static'));
    },
  });

export const buildWeb = (): Promise<void> => buildWebServer().then(buildPages).then(buildWorker);
