import { setTimeout as sleep } from 'node:timers/promises';
import { chromium, type Page, type Request } from 'playwright';
import { systemChromium } from '../../../scripts/checks/chromium';
import { seedOf } from '../../support/seed';
import { translator } from '../../support/translations';
import { type Login, pupilOf } from './pupil';

/** A pupil takes longer than this to find the next mark on her certificate, or the next button. */
const BETWEEN_STEPS_MS = 1200;
const BETWEEN_KEYS_MS = 120;

const t = translator('ar');

async function walk(page: Page, base: string, { email, password }: Login, rest: () => Promise<void>) {
  const { marks, chosen, field, question } = pupilOf(0);
  const titleOf = (subject: string) =>
    seedOf('school-subjects').find(({ slug }) => slug === subject).ar.title;
  const press = (role: 'button' | 'link', key: string) =>
    page
      .getByRole(role, { name: t(key), exact: true })
      .first()
      .click()
      .then(rest);

  await page.goto(`${base}/signin`).then(rest);
  await page.getByLabel(t('auth:email')).fill(email);
  await page.getByLabel(t('auth:password'), { exact: true }).fill(password);
  await press('button', 'auth:signIn.submit');
  await page.locator('footer a[href="/study-plan"]').click().then(rest);

  await press('button', 'record:offer.agree');
  for (const subject of chosen) await page.getByLabel(titleOf(subject), { exact: true }).check().then(rest);
  for (const [subject, mark] of Object.entries(marks))
    await page
      .locator(`#mark-${subject}`)
      .pressSequentially(`${mark}`, { delay: BETWEEN_KEYS_MS })
      .then(rest);

  await page.getByText(t('plan:filter.title')).click();
  await page.locator('select#category').selectOption(field);
  await press('button', 'plan:filter.apply');

  await press('link', 'plan:saved.draft');
  await press('button', 'list:wish.submit');
  await press('button', 'list:offer.use');

  await press('link', 'common:askAssistant');
  await page.getByRole('textbox', { name: t('assistant:question') }).fill(question);
  await page.keyboard.press('Enter').then(rest);

  await page.goBack().then(rest);
  await Promise.all([page.waitForEvent('download'), press('button', 'list:out.print')]);
  await page.locator('header summary', { hasText: 'Test' }).click().then(rest);
  await press('button', 'account.signOut');
}

/** Makes the results-day visit in Chromium, on a phone with nothing cached, and gives each request that it sent. */
export async function resultsDayInBrowser(base: string, account: Login) {
  const browser = await chromium.launch({ executablePath: systemChromium() });
  try {
    const page = await browser.newPage({ viewport: { width: 360, height: 740 }, serviceWorkers: 'block' });
    const requests: Request[] = [];
    const open = new Set<Request>();
    let lastEvent = 0;
    const end = (request: Request) => open.delete(request) && (lastEvent = Date.now());
    page.on('request', (request) => open.add(request) && requests.push(request));
    page.on('requestfinished', end).on('requestfailed', end);
    const sockets: string[] = [];
    page.on('websocket', (socket) => sockets.push(socket.url()));

    async function rest() {
      lastEvent = Date.now();
      while (open.size > 0 || Date.now() - lastEvent < BETWEEN_STEPS_MS) await sleep(50);
    }
    await walk(page, base, account, rest);
    return [
      ...requests.map((request) => [request.method(), request.url()]),
      ...sockets.map((url) => ['SOCKET', url]),
    ]
      .filter(([, url]) => !/^(blob|data):/.test(url))
      .map(([method, url]) => ({ method, path: url.replace(/^\w+:\/\/[^/]+/, '') }));
  } finally {
    await browser.close();
  }
}

/** The paths that the service worker fetches, on a first visit, for use with no connection. */
export async function fetchedByWorker(base: string) {
  const browser = await chromium.launch({ executablePath: systemChromium() });
  try {
    const context = await browser.newContext();
    const paths = new Set<string>();
    let lastEvent = 0;
    context.on('request', (request) => {
      if (request.serviceWorker()) paths.add(request.url().slice(base.length));
      lastEvent = Date.now();
    });
    const page = await context.newPage();
    await page.goto(`${base}/signin`);
    await page.evaluate(() => navigator.serviceWorker.ready.then(() => undefined));
    while (Date.now() - lastEvent < BETWEEN_STEPS_MS) await sleep(50);
    if (paths.size === 0) throw new Error('The service worker fetched nothing.');
    return [...paths];
  } finally {
    await browser.close();
  }
}
