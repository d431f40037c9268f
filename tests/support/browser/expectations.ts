import { expect, type Page } from '@playwright/test';
import { findViolations } from './accessibility';

export async function expectAccessible(page: Page) {
  expect(await findViolations(page), `accessibility of ${page.url()}`).toEqual([]);
}

/** In pixels. */
export const sidewaysScrollOf = (page: Page) =>
  page.evaluate(async () => {
    await document.fonts.ready;
    return document.documentElement.scrollWidth - document.documentElement.clientWidth;
  });

export async function expectNoSidewaysScroll(page: Page) {
  expect(await sidewaysScrollOf(page), `pixels of sideways scroll on ${page.url()}`).toBeLessThanOrEqual(0);
}
