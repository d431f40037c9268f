import type { Viewer } from '@shared/accounts';
import type { ErrorCode } from '@shared/errors';
import type { SiteSettings } from '@shared/site';

/** How much of the header and footer a page has. */
export type Chrome = 'full' | 'no-footer' | 'bare';

export interface PageFailure {
  code: ErrorCode;
  requestId: string | null;
}

/** What the page loader gives every page, beside its own data. */
export interface PageFrame {
  site: SiteSettings;
  /** The portal's public address. */
  origin: string;
  chrome: Chrome;
  /** Null for a visitor. Absent when the CMS could not be asked. */
  viewer?: Viewer | null;
  /** The browser has a session that the CMS could not be asked about. */
  uncheckedSession?: boolean;
  /** The service worker's copy, shown because the portal did not answer. */
  isCopy?: boolean;
  /** On a copy: who is still signed in, on a device that keeps no name. */
  senderId?: number;
  failure: PageFailure | null;
  /** The page shows a draft to a member of staff. */
  preview?: boolean;
}

export const LANGUAGE_COOKIE = 'lang';
export const LANGUAGE_KEPT_DAYS = 365;

/** The texts that the header, footer and error screens need. */
export const SHELL_NAMESPACES = ['common', 'errors', 'search'] as const;
