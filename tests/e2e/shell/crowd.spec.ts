import {
  expect,
  expectAccessible,
  expectNoSidewaysScroll,
  SMALL_PHONE,
  test,
  translator,
  visit,
} from '../../support/browser';
import { whileCrowded } from '../../support/crowd';
import { createUser, PASSWORD } from '../../support/people';

const t = translator('ar');

test('someone who is turned away gets a light page in their language, which asks again by itself', async ({
  page,
  portal,
  problems,
}) => {
  problems.allowStatus(503);
  await page.setViewportSize(SMALL_PHONE);
  await whileCrowded(portal, async () => {
    const english = await page.request.get('/en/search/searchResults?word=crowded');
    expect(await english.text()).toContain(translator('en')('errors:crowded.title'));

    const reply = await page.goto('/search/searchResults?word=crowded');
    const headers = reply.headers();
    expect([reply.status(), headers.refresh]).toEqual([503, headers['retry-after']]);
    expect(Number(headers.refresh)).toBeGreaterThanOrEqual(5);
    expect((await reply.body()).length).toBeLessThan(4000);
    await expect(page.getByRole('heading', { level: 1 })).toHaveText(t('errors:crowded.title'));
    await expect(page.locator('html[dir=rtl] a[href="tel:1100"]')).toBeVisible();
    await expectNoSidewaysScroll(page);
    await expectAccessible(page);
  });
  await page.getByRole('link', { name: t('errors:crowded.retry') }).click();
  await expect(page.getByRole('banner')).toBeVisible();
  await expect(page).toHaveURL(/word=crowded/);
});

test('a sign-in that is turned away keeps what was typed, and is sent again when it was told to', async ({
  page,
  portal,
  problems,
}) => {
  problems.allowStatus(503);
  const { email } = await createUser();
  await page.clock.install();
  await visit(page, '/signin');
  await page.locator('[name=identifier]').fill(email);
  await page.locator('[name=password]').fill(PASSWORD);
  let tries = 0;
  page.on('request', (request) => (tries += Number(request.url().includes('/api/auth/local'))));

  await page.clock.pauseAt(Date.now() + 60_000);
  await whileCrowded(portal, async () => {
    await page.locator('[name=password]').press('Enter');
    // The page's own short timers need the clock too.
    await expect(async () => {
      await page.clock.runFor(10);
      expect(await page.getByText(t('requests.waiting')).isVisible()).toBe(true);
    }).toPass({ intervals: [100] });
    await page.clock.runFor(3000);
    await expect(page.locator('[name=identifier]')).toHaveValue(email);
    expect(tries).toBe(1);
  });
  await page.clock.runFor(13_000);
  await page.clock.resume();
  await expect(page).toHaveURL('/home');
  expect(tries).toBe(2);
});
