import type { Page, Request } from '@playwright/test';
import { expect } from '@playwright/test';
import { directionOf, type Locale } from '@shared/locales';
import { findViolations } from '../accessibility';
import { sidewaysScrollOf } from '../expectations';
import { DESKTOP, SMALL_PHONE } from '../screens';
import { whenInteractive } from '../visit';

/** Opens an address and waits for what it loads on demand, such as a calendar. */
async function openFully(page: Page, address: string) {
  const pending = new Set<Request>();
  const start = (request: Request) => request.url().includes('/api/socket') || pending.add(request);
  const end = (request: Request) => pending.delete(request);
  await page.goto(address, { waitUntil: 'commit' });
  page.on('request', start).on('requestfinished', end).on('requestfailed', end);
  await page.waitForLoadState();
  await whenInteractive(page);
  while (pending.size > 0) {
    await expect.poll(() => [...pending].map((request) => request.url()), { intervals: [50] }).toEqual([]);
    await whenInteractive(page);
  }
  page.off('request', start).off('requestfinished', end).off('requestfailed', end);
}

/** What is wrong with a page as the browser draws it. */
export async function inspect(page: Page, address: string, locale: Locale): Promise<string[]> {
  await page.setViewportSize(SMALL_PHONE);
  await openFully(page, address);
  const faults = [];
  const { lang, dir, title } = await page.evaluate(() => ({
    lang: document.documentElement.lang,
    dir: document.dir,
    title: document.title,
  }));
  if (lang !== locale || dir !== directionOf(locale)) faults.push(`Marked as ${lang}, ${dir}`);
  if (!title) faults.push('No title');

  const overflow = await sidewaysScrollOf(page);
  if (overflow > 0) faults.push(`Sideways scroll of ${overflow} px`);

  // Axe sees the narrow layout in one language and the wide one in the other.
  if (locale === 'en') await page.setViewportSize(DESKTOP);
  return [...faults, ...(await findViolations(page))];
}
