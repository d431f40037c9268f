import { readFileSync } from 'node:fs';
import { defineConfig } from '@playwright/test';
import { systemChromium } from './scripts/checks/chromium';
import { fromRoot, listFiles } from './scripts/setup/stamps.cjs';

const CRAWL = 'tests/e2e/crawl.spec.ts';
const ON_SPARE_PORTAL = listFiles(['tests/e2e']).filter(
  (file) =>
    file.endsWith('.spec.ts') && /testOnSparePortal|spare:/.test(readFileSync(fromRoot(file), 'utf8')),
);

// A page lives for a second or two, which is too short to repay an optimising compiler.
const THRIFTY_SCRIPTS = '--js-flags=--max-optimized-bytecode-size=0 --no-maglev --single-threaded-gc';

export default defineConfig({
  testDir: 'tests/e2e',
  outputDir: 'test-results/e2e',
  globalSetup: './tests/support/browser/start-portal.ts',
  // Each worker has a portal, and runs one file at a time on it. A whole run asks for more workers.
  workers: 1,
  projects: [
    // The longest starts first.
    { name: 'crawl', testMatch: CRAWL },
    // One worker, so that the spare portal boots once.
    { name: 'spare', testMatch: ON_SPARE_PORTAL, workers: 1 },
    { name: 'shared', testIgnore: [CRAWL, ...ON_SPARE_PORTAL] },
  ],
  retries: 0,
  forbidOnly: Boolean(process.env.CI),
  // Generous, since other suites run beside this one.
  timeout: 180_000,
  expect: { timeout: 40_000 },
  reporter: [['list'], ['json', { outputFile: 'test-results/e2e.json' }]],
  use: {
    viewport: { width: 1280, height: 800 },
    actionTimeout: 40_000,
    // Away from the portal's own zone, so that a time shown in the browser's zone fails a test.
    timezoneId: 'America/New_York',
    // A worker would fetch pages behind each test's back. tests/e2e/shell/offline.spec.ts allows it.
    serviceWorkers: 'block',
    screenshot: 'only-on-failure',
    launchOptions: { executablePath: systemChromium(), args: ['--disable-gpu', THRIFTY_SCRIPTS] },
  },
});
