import { chromium, type Page } from '@playwright/test';
import which from 'which';
import { FIRST_COPIES } from '@/services/offline';
import { bodyOf } from '../../support/api';
import {
  test as base,
  expect,
  expectAccessible,
  expectNoSidewaysScroll,
  PHONE,
  reload,
  SMALL_PHONE,
  translator,
  visit,
} from '../../support/browser';
import { startLine } from '../../support/browser/line';
import { createUser, signInBrowser } from '../../support/people';
import { seedOf, tendenciesAnswers } from '../../support/seed';

const test = base.extend<{ line: Awaited<ReturnType<typeof startLine>> }>({
  line: async ({ portal, problems }, provide) => {
    problems.allow(/net::ERR_|WebSocket|status of 408|Manifest|fetching the script/);
    const line = await startLine(portal.url);
    await provide(line);
    line.stop();
  },
  proxy: ({ line }, provide) => provide(line.proxy),
});
test.use({ serviceWorkers: 'allow', viewport: PHONE });

const t = translator('ar');
const core = seedOf('school-subjects').find(({ group }) => group === 'core');
const mark = (page: Page) => page.getByRole('textbox', { name: core.ar.title });
const button = (page: Page, key: string) => page.getByRole('button', { name: t(key), exact: true });
const rowsOf = (page: Page) => page.getByRole('list', { name: t('list:title') }).locator('> li');
const stored = (page: Page) => page.evaluate(() => localStorage.getItem('persist:root'));

/** The last of the copies, in this release's cache or the one named. */
const whenCopied = (page: Page, prefix = '', release?: string) =>
  expect
    .poll(() =>
      page.evaluate(
        async ([paths, cacheName]) =>
          (await Promise.all(paths.map((path) => caches.match(path, { cacheName })))).every(Boolean) &&
          navigator.serviceWorker.controller !== null,
        [['/offline', ...FIRST_COPIES].map((path) => prefix + path), release && `darbi-${release}`] as const,
      ),
    )
    .toBe(true);

const everythingKept = (page: Page) =>
  page.evaluate(async () => {
    const texts = [JSON.stringify({ ...localStorage, ...sessionStorage })];
    for (const name of await caches.keys())
      for (const response of await (await caches.open(name)).matchAll()) texts.push(await response.text());
    return texts.join();
  });

async function check(page: Page) {
  await page.setViewportSize(SMALL_PHONE);
  await expectAccessible(page);
  await expectNoSidewaysScroll(page);
  await page.setViewportSize(PHONE);
}

async function finishScale(page: Page) {
  await page.getByRole('radio', { name: t('scales:gender.female'), exact: true }).check();
  await page.getByRole('radio', { name: t('scales:grade.number', { grade: 10 }) }).check();
  await page.evaluate(
    (answers) => {
      for (const [item, value] of Object.entries(answers))
        document.querySelector<HTMLElement>(`input[name="${item}"][value="${value}"]`).click();
    },
    tendenciesAnswers({ S: 9 }),
  );
  await button(page, 'scales:calculate').click();
  await expect(page.getByText(t('requests.kept'))).toBeInViewport();
}

/** Signed in, with one mark on her record and three choices on her list. */
async function pupilIn(page: Page) {
  const pupil = await createUser();
  const { api } = pupil;
  await api.post('/api/pupil-record', { data: { agreed: true, subjects: { [core.slug]: 80 } } });
  const programmes = bodyOf(await api.get('/api/academic-degrees')).data.slice(0, 3);
  for (const { documentId } of programmes)
    await api.post('/api/study-plan/shortlist', { data: { programme: documentId } });
  await signInBrowser(page, pupil);
  await visit(page, '/study-plan');
  await expect(mark(page)).toHaveValue('80');
  await whenCopied(page);
  return {
    ...pupil,
    ids: programmes.map(({ documentId }) => documentId),
    mark: async () => bodyOf(await api.get('/api/pupil-record')).data.record.subjects[core.slug],
    list: async () => bodyOf(await api.get('/api/study-plan')).data.choices.map(({ programme }) => programme),
    attempts: async () => bodyOf(await api.get('/api/scale-attempts')).data.length,
  };
}

async function sayOwnDevice(page: Page) {
  await button(page, 'offline:device.yes').click();
  await expect(page.getByRole('status').filter({ hasText: t('offline:device.on') })).toBeFocused();
  await expect.poll(() => stored(page)).toContain('review');
}

async function reopen(page: Page, address: string) {
  const next = await page.context().newPage();
  await page.close();
  await visit(next, address);
  return next;
}

test('after one page, a visitor finishes a scale offline, and a new release sends it once', async ({
  page,
  line,
}) => {
  await visit(page, '/');
  await whenCopied(page);
  line.set('cut');
  await page.getByRole('link', { name: t('home:start') }).click();
  await expect(page.getByText(t('line.copy'))).toBeVisible();

  await visit(page, '/jobs');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText(t('offline:page.title'));
  await expect(page.locator('main a[href^="tel:"]').first()).toBeVisible();
  await check(page);
  await page
    .getByRole('main')
    .getByRole('link', { name: t('menu.careerTest') })
    .click();
  await finishScale(page);
  await check(page);

  page = await reopen(page, '/career-test');
  await expect(page.getByText(t('line.copyUnsent'))).toBeVisible();
  await page.goto('about:blank');
  const release = line.newRelease();
  line.set('up');
  await visit(page, '/faq');
  await page.getByRole('link', { name: t('line.open'), exact: true }).click();
  await expect(page.getByRole('link', { name: t('results:retake') })).toBeVisible();
  expect(line.passed.filter(({ path }) => path.endsWith('/attempts'))).toMatchObject([{ viewer: 'visitor' }]);

  await whenCopied(page, '', release);
  // Chromium may hold the new worker until the old one stops for idleness, which one that is being debugged never does.
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('ServiceWorker.enable');
  await expect(async () => {
    const isWaiting = await page.evaluate(async () => (await navigator.serviceWorker.ready).waiting !== null);
    if (isWaiting) await devtools.send('ServiceWorker.stopAllWorkers');
    const copy = await page.evaluate(async () => (await caches.match('/eta'))?.text());
    expect(copy.includes(`"buildId":"${release}"`)).toBe(true);
  }).toPass({ intervals: [2000], timeout: 40_000 });
  line.set('cut');
  await visit(page, '/study-plan');
  await mark(page).fill('77');
  await reload(page);
  await expect(mark(page)).toHaveValue('77');
});

test('a line that hangs gives the copy in the language that was used, and then the real page', async ({
  page,
  line,
}) => {
  const en = translator('en');
  await visit(page, '/en/faq');
  await whenCopied(page, '/en');
  line.set('hanging');
  await visit(page, '/eta');
  await expect(page).toHaveURL('/en/eta');
  await expect(page.getByText(en('line.copy'))).toBeVisible();

  line.set('cut');
  await page.locator('footer a[href="/en/privacy-policy"]').click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText(en('offline:page.title'));
  line.set('up');
  await expect(page.getByRole('heading', { name: 'What is kept in your browser' })).toBeVisible();
});

test('on her own device, work done offline outlasts the tab and the session, and a logout wipes it', async ({
  page,
  context,
  line,
}) => {
  const pupil = await pupilIn(page);
  await sayOwnDevice(page);
  line.set('cut');
  await reload(page);
  await mark(page).fill('93');
  await check(page);
  await page.getByRole('link', { name: t('plan:saved.tab'), exact: true }).click();
  await rowsOf(page).last().getByRole('button').first().press('Home');
  await rowsOf(page).last().locator('h3 button').click();
  await rowsOf(page).last().locator('button[aria-label]').last().click();
  await expect(rowsOf(page)).toHaveCount(2);
  const shown = await rowsOf(page).locator('h3').allTextContents();

  page = await reopen(page, '/study-plan/saved');
  await expect(rowsOf(page).locator('h3')).toHaveText(shown);
  await check(page);

  await context.clearCookies();
  line.set('up');
  await expect(page.getByText(t('line.held'))).toBeVisible();
  await expect(rowsOf(page)).toHaveCount(0);
  await check(page);
  expect(await pupil.list()).toEqual(pupil.ids);

  await page.goto('about:blank');
  await signInBrowser(page, pupil);
  await visit(page, '/faq');
  await expect(page.getByText(t('line.sent.list'))).toBeVisible();
  await expect(page.getByText(t('line.sent.marks'))).toBeVisible();
  await check(page);
  expect(await pupil.list()).toEqual([pupil.ids[2], pupil.ids[0]]);
  expect(await pupil.mark()).toBe(93);
  const sent = line.passed.filter(({ key, path }) => key && path.includes('shortlist'));
  expect(sent.map(({ method }) => method)).toEqual(['PUT', 'DELETE']);

  line.set('cut');
  await visit(page, '/study-plan/saved');
  const other = await context.newPage();
  await visit(other, '/study-plan/saved');
  await expect(rowsOf(other)).toHaveCount(2);
  await page.locator('header summary', { hasText: pupil.firstname }).click();
  await button(page, 'account.signOut').click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText(t('offline:page.title'));
  await expect(other.getByText(t('list:empty.title'))).toBeVisible();
  await visit(page, '/study-plan');
  await expect(mark(page)).toHaveValue('');
  const left = await everythingKept(page);
  expect(left).not.toContain(pupil.email);
  expect(await stored(page)).not.toContain(pupil.ids[0]);
});

test('marks that clash with another device are shown to her, and a refused change is told', async ({
  page,
  line,
  problems,
}) => {
  problems.allowStatus(404);
  const pupil = await pupilIn(page);
  await sayOwnDevice(page);
  line.set('cut');
  await mark(page).fill('93');
  await expect(page.getByText(t('record:state.waiting'))).toBeVisible();
  await visit(page, '/study-plan/saved');
  await rowsOf(page).first().locator('h3 button').click();
  await button(page, 'list:line.star').click();
  await visit(page, '/faq');
  await pupil.api.put('/api/pupil-record', { data: { subjects: { [core.slug]: 60 } } });
  await pupil.api.delete(`/api/study-plan/shortlist/${pupil.ids[0]}`);

  line.set('up');
  await expect(page.getByText(t('line.refused.list'))).toBeVisible();
  await page
    .locator('p', { hasText: t('line.refused.marks') })
    .getByRole('link')
    .click();
  await expect(page.getByText(t('record:clash.text'))).toBeVisible();
  await expect(mark(page)).toHaveValue('93');
  expect(await pupil.mark()).toBe(60);
});

test('a shared computer keeps no name or list, and shows nothing to the next person', async ({
  page,
  context,
  line,
}) => {
  const pupil = await pupilIn(page);
  await visit(page, '/study-plan/saved');
  line.set('cut');
  await reload(page);
  await expect(page.getByText(t('offline:list.title'))).toBeVisible();
  await check(page);
  expect(await everythingKept(page)).not.toContain(pupil.email);
  expect(await stored(page)).not.toContain(pupil.ids[0]);

  await visit(page, '/career-test');
  await finishScale(page);
  line.set('up');
  await expect(page).toHaveURL(/\/results\//);
  expect(await pupil.attempts()).toBe(1);

  line.set('cut');
  await visit(page, '/study-plan');
  await expect(mark(page)).toHaveValue('80');
  await mark(page).fill('93');
  // The browser closes, and the next pupil opens it.
  await context.clearCookies();
  page = await reopen(page, '/study-plan');
  await expect(page.getByText(t('line.lost'))).toBeVisible();
  await expect(mark(page)).toHaveValue('');
});

base('each language has a manifest, with icons of the sizes that it states', async ({ page }) => {
  for (const [lang, home] of Object.entries({ ar: '/', en: '/en' })) {
    await page.goto(home);
    const address = await page.locator('link[rel=manifest]').getAttribute('href');
    const manifest = await (await page.request.get(address)).json();
    expect(manifest).toMatchObject({ lang, start_url: home, name: translator(lang)('siteName') });
    const apple = await page.locator('link[rel=apple-touch-icon]').getAttribute('href');
    for (const { src, sizes } of [...manifest.icons, { src: apple, sizes: '180x180' }]) {
      const png = await (await page.request.get(src)).body();
      expect(`${png.readUInt32BE(16)}x${png.readUInt32BE(20)}`).toBe(sizes);
    }
  }
  expect((await page.request.get('/sw.js')).headers()['cache-control']).toContain('max-age=0');
});

const executablePath = which.sync('chromium', { nothrow: true });

base('Chromium finds the portal installable in both languages', async ({ portal }) => {
  base.skip(!executablePath, 'The headless shell has no such check, and chromium is not on the PATH');
  // It installs nothing from a private window, which an ordinary test's is.
  const context = await chromium.launchPersistentContext('', { executablePath });
  try {
    const page = await context.newPage();
    const devtools = await context.newCDPSession(page);
    async function errorsAt(path: string) {
      await page.goto(portal.url + path);
      return (await devtools.send('Page.getInstallabilityErrors')).installabilityErrors;
    }
    expect(await errorsAt('/robots.txt')).not.toEqual([]);
    for (const home of ['/', '/en']) expect(await errorsAt(home)).toEqual([]);
  } finally {
    await context.close();
  }
});
