import type { Page } from '@playwright/test';
import { bodyOf } from '../../support/api';
import { expect, expectAccessible, PHONE, test, translator, visit } from '../../support/browser';
import { inDatabase } from '../../support/database';
import { createUser, PASSWORD, signInBrowser } from '../../support/people';

const t = translator('ar');
const STEPS = '/api/study-plan/steps';

test.use({ viewport: PHONE });

const button = (page: Page, key: string, values = {}) =>
  page.getByRole('button', { name: t(key, values), exact: true });

async function openPlan(page: Page) {
  const person = await createUser();
  for (const title of ['أسأل', 'أزور', 'أقرأ']) await person.api.post(STEPS, { data: { title } });
  await signInBrowser(page, person);
  await visit(page, '/study-plan/saved');
  return { ...person, stored: async () => bodyOf(await person.api.get('/api/study-plan')).data.steps };
}

test('changes made offline wait, say so, and arrive in order', async ({ page, context, problems }) => {
  problems.allow(/ERR_INTERNET_DISCONNECTED/);
  const { stored } = await openPlan(page);
  // Before any request, so that axios cannot load either.
  await context.setOffline(true);
  for (const name of ['أسأل', 'أزور', 'أسأل']) await page.getByRole('checkbox', { name }).click();
  await expect(page.getByText(t('requests.waiting'))).toBeInViewport();
  await expect(page.getByRole('checkbox', { checked: true })).toHaveAccessibleName('أزور');

  await context.setOffline(false);
  await expect(page.getByText(t('requests.waiting'))).toBeHidden();
  expect(await stored()).toMatchObject([{ done: false, version: 2 }, { done: true }, { version: 0 }]);
});

test('a double tap on a bin removes one step, and Undo puts it back in its place', async ({ page }) => {
  const { stored } = await openPlan(page);
  const before = await stored();
  await button(page, 'plan:saved.remove', { title: 'أسأل' }).dblclick({ delay: 30 });
  await expect(button(page, 'requests.undo')).toBeInViewport();
  expect(await stored()).toEqual(before.slice(1));
  await expectAccessible(page);

  await button(page, 'requests.undo').click();
  await expect(page.getByRole('checkbox').first()).toHaveAccessibleName('أسأل');
  expect(await stored()).toEqual(before);
});

test('a stale page undoes nothing, and says what has changed', async ({ page, problems }) => {
  problems.allowStatus(404, 409);
  const { api, stored } = await openPlan(page);
  const [first, second, third] = await stored();
  await button(page, 'plan:steps.edit', second).click();
  await page.getByRole('textbox', { name: t('plan:steps.editing'), exact: true }).fill('أزور الكلية');
  for (const { documentId } of [first, second])
    await api.put(`${STEPS}/${documentId}`, { data: { dueOn: '2099-03-07' } });

  await page.getByRole('checkbox', { name: first.title }).click();
  await button(page, 'plan:steps.save').click();
  await expect(page.getByText(t('errors:record-changed'))).toBeVisible();
  await expect(page.getByText(t('plan:steps.stored')).locator('..')).toContainText('7 مارس 2099');
  await button(page, 'plan:steps.save').click();
  await expect(page.getByRole('checkbox', { name: 'أزور الكلية' })).toBeVisible();
  expect((await stored()).slice(0, 2)).toMatchObject([
    { done: true, dueOn: '2099-03-07' },
    { title: 'أزور الكلية', dueOn: '2099-03-07' },
  ]);

  await page.waitForLoadState('networkidle');
  await page.route('**/api/study-plan/steps/*', async (route) => {
    await api.delete(`${STEPS}/${third.documentId}`);
    await route.fallback();
  });
  await page.getByRole('checkbox', { name: third.title }).click();
  await expect(page.getByText(t('errors:not-found'))).toBeInViewport();
  await expect(page.getByRole('checkbox')).toHaveCount(2);
});

test('a link, Back and closing the tab ask about an unsent message', async ({ page }) => {
  const asked: string[] = [];
  let agrees = false;
  page.on('dialog', (dialog) => {
    asked.push(dialog.type());
    return agrees ? dialog.accept() : dialog.dismiss();
  });
  await visit(page, '/faq');
  await page.locator('main a[href$="/contact-us"]').first().click();
  const message = page.locator('[name=message]');
  await message.fill('سؤالي');
  const faq = page.locator('main a[href$="/faq"]');

  await faq.click();
  await page.evaluate(() => history.back());
  await expect.poll(() => asked).toEqual(['confirm', 'confirm']);
  await expect(page).toHaveURL(/contact-us$/);
  await page.close({ runBeforeUnload: true });
  await expect.poll(() => asked.at(-1)).toBe('beforeunload');
  await page.locator('header a[hreflang=en]').click();
  await expect(page).toHaveURL(/en\/contact-us$/);
  await expect(message).toHaveValue('سؤالي');

  agrees = true;
  await faq.click();
  await expect(page).toHaveURL(/faq$/);
  await page.goBack();
  await expect(message).toHaveValue('');
  expect(asked).toHaveLength(4);
});

test('after the session has ended, a message waits for its own author to sign in', async ({
  page,
  problems,
}) => {
  problems.allowStatus(401);
  const [author, other] = [await createUser(), await createUser()];
  const { id, email, password, portal } = author;
  const sent = () => inDatabase(portal, (db) => db('inquiries').where({ email }));
  await signInBrowser(page, author);
  await visit(page, '/contact-us');
  await page.getByLabel(t('help:contact.phone')).fill('91234567');
  await page.getByLabel(t('help:contact.type')).selectOption({ index: 1 });
  await page.locator('[name=message]').fill('كيف أختار تخصصي؟');

  await author.api.post('/api/auth/logout');
  await button(page, 'help:contact.send').click();
  await button(page, 'requests.notNow').click();
  await expect(page.getByText(t('errors:sign-in-required'))).toBeVisible();

  await signInBrowser(page, other);
  await button(page, 'help:contact.send').click();
  await page.getByRole('dialog').locator('[name=password]').fill(password);
  expect(await sent()).toEqual([]);
  await expectAccessible(page);
  await button(page, 'requests.carryOn').click();
  await expect(page.getByRole('heading', { name: t('help:contact.sent') })).toBeVisible();
  expect(await sent()).toMatchObject([{ user_id: id }]);
});

test('a script that fails to load says so, and comes with the connection', async ({
  page,
  context,
  problems,
}) => {
  problems.allow(/ERR_INTERNET_DISCONNECTED|Failed to load chunk/);
  await visit(page, '/faq');
  await context.setOffline(true);
  await button(page, 'menu.open').click();
  await expect(page.getByText(t('requests.scriptFailed'))).toBeInViewport();
  await context.setOffline(false);
  await expect(page.getByRole('dialog')).toBeVisible();
  await expect(page.getByText(t('requests.scriptFailed'))).toBeHidden();
});

test('a form first used with no connection waits for its checks, and is then sent', async ({
  page,
  context,
  problems,
}) => {
  problems.allow(/ERR_INTERNET_DISCONNECTED|Failed to load chunk/);
  const { email } = await createUser({ locale: 'ar' });
  await visit(page, '/signin');
  await context.setOffline(true);
  await page.locator('[name=identifier]').fill(email);
  await page.locator('[name=password]').fill(PASSWORD);
  await page.keyboard.press('Enter');
  await expect(page.getByText(t('requests.scriptFailed'))).toBeInViewport();
  await context.setOffline(false);
  await expect(page).toHaveURL(/\/home$/);
});
