import { fromRoot } from '../setup/stamps.cjs';

const TOOLS = {
  eslint: 'eslint/bin/eslint.js',
  jest: 'jest/bin/jest.js',
  knip: 'knip/bin/knip.js',
  playwright: 'playwright/cli.js',
  prettier: 'prettier/bin/prettier.cjs',
  tsc: 'typescript-native/bin/tsc',
};

/** A tool's script, to run with this same Node. */
export const tool = (name: keyof typeof TOOLS): string => fromRoot('node_modules', TOOLS[name]);
