import { expect, expectAccessible, PHONE, test, translator, visit } from '../../support/browser';
import { createUser, signInBrowser } from '../../support/people';

const [ar, en] = [translator('ar'), translator('en')];

test('the language toggle keeps the page, the drawer follows the direction, and the header the width', async ({
  page,
}) => {
  await page.setViewportSize(PHONE);
  await visit(page, '/jobs?sector=energy');
  await page.evaluate(() => (window.sameDocument = true));

  async function drawerEdges(t) {
    await page.getByRole('button', { name: t('menu.open') }).click();
    const drawer = page.getByRole('dialog', { name: t('menu.label') });
    await expect(drawer.getByRole('link', { name: t('menu.jobs') })).toHaveAttribute('aria-current', 'page');
    await expectAccessible(page);
    const { x, width } = await drawer.boundingBox();
    await page.keyboard.press('Escape');
    await expect(page.getByRole('button', { name: t('menu.open') })).toBeFocused();
    return { left: Math.round(x), right: Math.round(x + width) };
  }

  expect((await drawerEdges(ar)).right).toBe(PHONE.width);
  await page.getByRole('link', { name: 'English' }).click();
  await expect(page).toHaveURL('/en/jobs?sector=energy');
  await expect(page.locator('html')).toHaveAttribute('lang', 'en');
  expect((await drawerEdges(en)).left).toBe(0);
  expect(await page.evaluate(() => window.sameDocument)).toBe(true);

  const shown = [
    page.getByRole('button', { name: en('menu.open') }),
    page.getByRole('navigation', { name: en('menu.label') }),
    page.getByRole('link', { name: 'العربية' }).locator('svg'),
  ];
  const layouts = {
    599: [true, false, false],
    600: [true, false, true],
    899: [true, false, true],
    900: [false, true, true],
  };
  for (const [width, expected] of Object.entries(layouts)) {
    await page.setViewportSize({ ...PHONE, width: Number(width) });
    await expect.poll(() => Promise.all(shown.map((part) => part.isVisible())), width).toEqual(expected);
  }
});

test('following a link puts the keyboard on the new content, and the menu marks its section', async ({
  page,
}) => {
  await visit(page, '/academic-profile/degree');
  await page.locator('main h3 a').first().press('Enter');
  await expect(page).not.toHaveURL('/academic-profile/degree');
  await expect(page.getByRole('main')).toBeFocused();
  await expect(page.locator('header summary[data-active]')).toHaveText(ar('menu.studies'));
});

test('the menu is short, and marks the entry that leads to a page with none of its own', async ({ page }) => {
  await visit(page, '/jobs');
  const menu = page.getByRole('navigation', { name: ar('menu.label') });
  await expect(menu.locator('> ul > li')).toHaveCount(8);
  await expect(menu.locator('details li:nth-child(9)')).toHaveCount(0);
  await page.getByRole('link', { name: ar('menu.nextCareer') }).click();
  await expect(page).toHaveURL('/next-career');
  await expect(menu.locator('[aria-current]')).toHaveText(ar('menu.jobs'));
  await page.getByRole('link', { name: ar('menu.advisors') }).click();
  await expect(menu.locator('summary[data-active]')).toHaveText(ar('menu.tools'));
});

for (const moment of ['before its script has come', 'while its script is taking over']) {
  test(`Back pressed on a page ${moment} shows the page before it`, async ({ page }) => {
    await visit(page, '/faq');
    const heading = await page.getByRole('heading', { level: 1 }).innerText();
    await page.getByRole('contentinfo').locator('a[href="/terms-of-use"]').click();
    await expect(page).toHaveURL('/terms-of-use');

    await page.addInitScript((early) => {
      if (location.pathname !== '/terms-of-use') return;
      if (early) return addEventListener('DOMContentLoaded', () => history.back());
      const watch = setInterval(() => {
        if (!window.next?.router) return;
        clearInterval(watch);
        history.back();
      });
    }, moment.startsWith('before'));
    await page.reload({ waitUntil: 'commit' });
    await expect(page).toHaveURL('/faq');
    await expect(page.getByRole('heading', { level: 1 })).toHaveText(heading);
  });
}

test('the skip link comes first and leads to the content', async ({ page }) => {
  await visit(page, '/');
  await page.keyboard.press('Tab');
  await expect(page.getByRole('link', { name: ar('skipToContent') })).toBeInViewport();
  await page.keyboard.press('Enter');
  await page.keyboard.press('Tab');
  await expect(page.getByRole('link', { name: ar('home:start') })).toBeFocused();
});

test('an indicator shows for as long as a page loads', async ({ page }) => {
  await visit(page, '/');
  const held = new Promise((hold) => page.route('**/_next/data/**/jobs.json*', hold));
  await page.getByRole('link', { name: ar('home:browse') }).click();
  await expect(page.getByRole('progressbar', { name: ar('loading') })).toBeVisible();
  await (await held).continue();
  await expect(page.getByRole('progressbar')).toHaveCount(0);
});

test('error pages have their status, the normal layout and a way home', async ({ page, problems }) => {
  problems.allowStatus(404, 405, 408, 500);
  for (const [path, status] of [
    ['/jobs/no-such-job', 404],
    ['/no/such/page', 404],
    ['/405', 405],
    ['/408', 408],
    ['/500', 500],
  ]) {
    expect((await page.goto(path)).status()).toBe(status);
    await expect(page.getByRole('heading', { level: 1 })).toHaveText(ar(`errors:page.${status}`));
    await expect(page.getByRole('banner')).toBeVisible();
  }
  await expectAccessible(page);
  await page.getByRole('link', { name: ar('errors:page.home') }).click();
  await expect(page.getByRole('link', { name: ar('home:start') })).toBeVisible();
});

test('the ways in have no header or footer, and conversations no footer', async ({ page }) => {
  async function partsOf(path: string) {
    const html = await (await page.request.get(path)).text();
    return { header: /<header.*<main/s.test(html), footer: /<\/main>.*<footer/s.test(html) };
  }
  expect(await partsOf('/faq')).toEqual({ header: true, footer: true });
  for (const path of ['/signin', '/signup', '/reset-password'])
    expect(await partsOf(path), path).toEqual({ header: false, footer: false });
  await signInBrowser(page, await createUser());
  for (const path of ['/ai', '/chat'])
    expect(await partsOf(path), path).toEqual({ header: true, footer: false });
});

test('a bad address gets a 4xx or a sensible page', async ({ request }) => {
  const expected = {
    '/jobs?page=abc': 200,
    '/jobs?page=-1': 200,
    '/jobs?page=99999': 200,
    '/jobs?sector=%00&sector=<b>': 200,
    '/jobs?sort=nonsense': 400,
    '/jobs/matches': 404,
    '/jobs/..%2Fhealth': 404,
    '/jobs/%E0%A4%A': 400,
    '/jobs/ممرض': 404,
    '/results/%00': 404,
    '/results/..%2F..%2Fjobs': 404,
    '/job-comparison?jobs=,,&q=%00': 200,
  };
  const statuses = await Promise.all(
    Object.keys(expected).map(async (path) => [path, (await request.get(path)).status()]),
  );
  expect(Object.fromEntries(statuses)).toEqual(expected);
  expect((await request.post('/jobs')).status()).toBe(405);
});

test('the fonts that are asked for early are the ones that the styles use', async ({ page }) => {
  const asked = new Set();
  page.on('request', (request) => request.resourceType() === 'font' && asked.add(request.url()));
  await visit(page, '/faq');
  const early = await page.locator('link[as=font]').evaluateAll((links) => links.map(({ href }) => href));
  expect(early).toHaveLength(2);
  expect([...asked].sort()).toEqual(early.sort());
});
