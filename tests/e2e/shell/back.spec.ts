import { bodyOf } from '../../support/api';
import {
  expect,
  expectAccessible,
  expectNoSidewaysScroll,
  PHONE,
  test,
  translator,
  visit,
} from '../../support/browser';
import { createUser, signInBrowser } from '../../support/people';
import { tendenciesAnswers } from '../../support/seed';
import { sendInquiry } from '../../support/staff';

const [ar, en] = [translator('ar'), translator('en')];
const back = (page) => page.evaluate(() => history.back());

test('the language is remembered with no script', async ({ browser, baseURL }) => {
  const context = await browser.newContext({ baseURL, javaScriptEnabled: false });
  const page = await context.newPage();
  await page.goto('/jobs?sector=energy');
  await page.getByRole('link', { name: 'English' }).click();
  await expect(page).toHaveURL('/en/jobs?sector=energy');
  await page.goto('/');
  await expect(page).toHaveURL('/en');
  await page.getByRole('link', { name: 'العربية' }).click();
  await expect(page).toHaveURL('/');
  await page.goto('/faq');
  await expect(page).toHaveURL('/faq');
  await context.close();
});

test('Back keeps a switch to Arabic', async ({ page }) => {
  await visit(page, '/en/faq');
  await visit(page, '/en/jobs');
  await page.getByRole('main').getByRole('heading', { level: 3 }).first().getByRole('link').click();
  await expect(page).toHaveURL(/en\/jobs\/./);
  await page.getByRole('link', { name: 'العربية' }).click();
  await expect(page.locator('html')).toHaveAttribute('lang', 'ar');
  await back(page);
  await expect(page).toHaveURL('/jobs');
  await expect(page.getByRole('link', { name: ar('jobs:all') })).toHaveCount(0);
  await back(page);
  await expect(page).toHaveURL('/faq');
});

test('Back closes an overlay and the page stays, and an overlay that was closed costs no press', async ({
  page,
}) => {
  await page.setViewportSize(PHONE);
  await visit(page, '/faq');
  await visit(page, '/jobs');
  const dialog = page.getByRole('dialog');
  const search = page.locator('header a[aria-haspopup=dialog]');
  const menu = page.getByRole('button', { name: ar('menu.open') });
  for (const opener of [search, menu]) {
    await opener.click();
    await expect(dialog).toBeVisible();
    await back(page);
    await expect(dialog).toBeHidden();
    await expect(page).toHaveURL('/jobs');
  }

  await menu.click();
  await dialog.getByRole('link', { name: ar('menu.home'), exact: true }).click();
  await expect(page).toHaveURL('/');
  await back(page);
  await expect(page).toHaveURL('/jobs');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText(ar('jobs:title'));
  await search.click();
  await expect(dialog).toBeVisible();
  await page.keyboard.press('Escape');
  await expect(dialog).toBeHidden();
  await back(page);
  await expect(page).toHaveURL('/faq');
});

test('the menu brings a list’s filters back, and "All professions" does not', async ({ page }) => {
  const stored = () => page.evaluate(() => localStorage['persist:root']?.includes('energy'));
  await visit(page, '/en/jobs?sector=energy');
  await expect.poll(stored).toBe(true);
  await visit(page, '/en/jobs/pharmacist');
  await page
    .getByRole('banner')
    .getByRole('link', { name: en('menu.jobs'), exact: true })
    .click();
  await expect(page).toHaveURL('/en/jobs?sector=energy');
  await visit(page, '/en/jobs/pharmacist');
  await page.getByRole('link', { name: en('jobs:all'), exact: true }).click();
  await expect.poll(stored).toBe(false);
  await expect(page).toHaveURL('/en/jobs');
});

test('an emptied tab of favorites shows the rest, and the contact page leads to a pending inquiry', async ({
  page,
}) => {
  const person = await createUser();
  const job = bodyOf(await person.api.get('/api/jobs/pharmacist')).data;
  bodyOf(await person.api.put(`/api/favorites/${job.documentId}`));
  const reference = await sendInquiry(person.api);
  await page.setViewportSize(PHONE);
  await signInBrowser(page, person);
  await visit(page, '/subscription?tab=books');
  await expect(page.getByRole('link', { name: job.title })).toBeVisible();

  await visit(page, '/contact-us');
  await expectAccessible(page);
  await expectNoSidewaysScroll(page);
  await page.getByRole('link', { name: reference }).click();
  await expect(page).toHaveURL(`/inquiries/${reference}`);
});

test('deleting what another tab has deleted is no error, and the toast stands out from the footer', async ({
  page,
  problems,
}) => {
  problems.allowStatus(404);
  const person = await createUser();
  const { api } = person;
  const data = { gender: 'male', grade: '12', answers: tendenciesAnswers({ I: 8 }) };
  const { documentId } = bodyOf(await api.post('/api/scales/tendencies/attempts', { data })).data;
  await page.setViewportSize(PHONE);
  await signInBrowser(page, person);
  await visit(page, '/user-profile');
  bodyOf(await api.delete(`/api/scale-attempts/${documentId}`));
  await page.locator('#results').getByRole('button').click();
  const toast = page.locator('p', { hasText: ar('requests.alreadyGone') });
  await expect(toast).toBeVisible();
  await expect(page.getByText(ar('profile:results.intro'))).toBeVisible();
  const colourOf = (part) => part.evaluate((element) => getComputedStyle(element).backgroundColor);
  expect(await colourOf(toast)).not.toBe(await colourOf(page.getByRole('contentinfo')));
});
