import { existsSync } from 'node:fs';
import which from 'which';
import { fromRoot } from '../setup/stamps.cjs';
import { Failure, run, step } from '../setup/tasks.cjs';
import { tool } from './tools';

// The headless shell draws the same pages for a third of the CPU time.
const NAMES = [
  'chromium-headless-shell',
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
];

/** The browser that CHROMIUM_PATH names, or one on the PATH. With neither, Playwright uses its own. */
export function systemChromium(): string | undefined {
  const chosen = process.env.CHROMIUM_PATH;
  if (chosen && !existsSync(chosen)) throw new Failure(`CHROMIUM_PATH names no file: ${chosen}`);
  return chosen || (NAMES.map((name) => which.sync(name, { nothrow: true })).find(Boolean) ?? undefined);
}

export async function ensureChromium(): Promise<void> {
  if (systemChromium()) return;
  // Playwright downloads nothing when it has the browser already.
  await step('Getting Chromium', () =>
    run(process.execPath, [tool('playwright'), 'install', '--only-shell', 'chromium'], { cwd: fromRoot() }),
  ).catch((error: Error) => {
    throw new Failure(`${error.message}\nInstall Chromium, or set CHROMIUM_PATH to where it is.`);
  });
}
