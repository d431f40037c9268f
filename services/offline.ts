// What the pages, the service worker and its build agree on. The worker bundles this file, so it imports little.
import type { Locale } from '@shared/locales';
// The launcher reads this file too, and may run from a folder where the alias is unknown.
import { NEEDS } from '../cms/src/shared/scales';

export const WORKER_PATH = '/sw.js';
export const MANIFEST_PATH = '/manifest.webmanifest';

/** Stands in for any page that has no copy. */
export const OFFLINE_PAGE = '/offline';

/** Copied after a first visit to any page. */
export const FIRST_COPIES = ['/career-test', '/eta', '/study-plan', '/study-plan/saved'];

/** Copied together, once one of them has been opened. */
export const ITSN_COPIES = ['/itsn', ...NEEDS.map((needs) => `/itsn?needs=${needs}`)];

export const ALL_COPIES = [OFFLINE_PAGE, ...FIRST_COPIES, ...ITSN_COPIES];

export type WorkerMessage =
  /** `path` has no language. A `frugal` browser has asked to save data. */
  | { type: 'shown'; path: string; locale: Locale; frugal: boolean }
  /** The portal answers, so the next page is worth waiting for, however slow. */
  | { type: 'reconnected' };

/** What the build writes into the worker. */
export interface Release {
  buildId: string;
  /** By route: its scripts, styles and fonts, with those that load on demand. */
  files: Record<string, string[]>;
}

const PROBE_MS = 10_000;

/** It gives up soon, so that on a line that hangs the next try is not kept waiting. */
export const isReachable = (): Promise<boolean> =>
  fetch('/api/health', { cache: 'no-store', signal: AbortSignal.timeout(PROBE_MS) }).then(
    ({ ok }) => ok,
    () => false,
  );
