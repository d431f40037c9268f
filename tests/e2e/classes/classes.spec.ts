import type { Page } from '@playwright/test';
import { ApiClient } from '../../support/api';
import {
  expect,
  expectAccessible,
  expectNoSidewaysScroll,
  SMALL_PHONE,
  test,
  translator,
  visit,
} from '../../support/browser';
import { createClass, createCounsellor, createPupil, joinCodeOf, joinForm } from '../../support/classes';
import { PASSWORD, signInBrowser } from '../../support/people';

const t = translator('ar');
const press = (page: Page, key: string, values = {}) =>
  page
    .getByRole('button', { name: t(key, values), exact: true })
    .first()
    .click();
const field = (page: Page, name: string) => page.locator(`[name=${name}]`).first();

async function choosePassword(page: Page, password: string) {
  await field(page, 'password').fill(password);
  await field(page, 'passwordConfirmation').fill(password);
}

async function expectUsable(page: Page) {
  await expectNoSidewaysScroll(page);
  await expectAccessible(page);
}

test.use({ viewport: SMALL_PHONE });

test('a counsellor makes a class, adds a list, and admits pupils as they appear on the projector', async ({
  page,
}) => {
  const counsellor = await createCounsellor();
  await signInBrowser(page, counsellor);
  await visit(page, '/home');
  await expect(page.getByText(t('personal-home:counsellor.intro'))).toBeVisible();
  await expect(page.locator('main a[href^="/opportunities"]')).toHaveCount(0);
  await page.getByRole('link', { name: t('account.openClasses') }).click();
  await press(page, 'classes:list.new');
  await field(page, 'name').fill('10/2');
  await field(page, 'grade').selectOption('10');
  await press(page, 'classes:list.create');

  await field(page, 'names').fill('1. مريم بنت أحمد البلوشية\nمريم بنت أحمد البلوشية\nالمجموع: 2');
  await press(page, 'classes:add.check');
  await expect(page.getByText(t('classes:check.namesake'))).toHaveCount(2);
  await expectUsable(page);
  await press(page, 'classes:check.add');
  await expect(page.getByRole('button', { name: t('classes:print.cards') })).toBeVisible();

  await press(page, 'classes:projector.open');
  const code = await page.getByText(/^\w{4}-\w{4}$/).textContent();
  for (const name of ['سالم بن سعيد بن حمد الحارثي', 'هدى بنت علي'])
    await new ApiClient().post('/api/classes/join', joinForm(code, { name }));
  await expect(page.getByText('هدى بنت علي')).toBeVisible();
  await expectUsable(page);
  await press(page, 'classes:waiting.admitAll', { n: 2 });
  await expect(page.getByText(t('classes:admittedN', { n: 2 }))).toBeVisible();

  await page.getByRole('link', { name: t('classes:projector.back') }).click();
  await page.getByLabel(t('classes:pupils.all')).check();
  await expectUsable(page);
  await page.getByRole('link', { name: t('classes:tabs.settings'), exact: true }).click();
  await press(page, 'classes:guardians.record');
  await expect(page.getByText(t('classes:guardians.told', { date: '|' }).split('|')[0])).toBeVisible();
  await expectUsable(page);
  await press(page, 'classes:nextYear.roll');
  await page
    .getByRole('dialog')
    .getByRole('button', { name: t('classes:nextYear.roll') })
    .click();
  await expect(page.getByRole('link', { name: '11/2' })).toBeVisible();
  await expectUsable(page);
});

test('a pupil joins from the QR code’s address, and comes back with the recovery code', async ({ page }) => {
  await visit(page, `/classes/join?code=${await joinCodeOf(await createClass())}`);
  await expect(page.getByText(t('classes:promise.chats'))).toBeVisible();
  await field(page, 'name').fill('مريم بنت أحمد بن علي');
  await choosePassword(page, PASSWORD);
  await field(page, 'terms').check();
  await expectUsable(page);
  await press(page, 'classes:join.submit');
  const code = await page.getByText(/^(\w{4}-){3}\w{4}$/).textContent();
  const name = await page.getByText(/^مريم\d{4,}$/).textContent();
  await expectUsable(page);
  await press(page, 'auth:recovery.kept');
  await expect(page.getByText(t('classes:mine.waiting'))).toBeVisible();
  await expectUsable(page);

  await page.context().clearCookies();
  await visit(page, '/recover');
  await field(page, 'identifier').fill(name);
  await field(page, 'code').fill(code.toLowerCase());
  await choosePassword(page, 'a-password-for-july');
  await expectUsable(page);
  await press(page, 'auth:recover.submit');
  await press(page, 'auth:recovery.kept');
  await expect(
    page.getByRole('heading', { name: t('personal-home:greeting', { name: 'مريم' }) }),
  ).toBeVisible();
});

test('after a reset the private pages lead to the lock, which the recovery code opens', async ({ page }) => {
  const schoolClass = await createClass();
  const pupil = await createPupil(schoolClass);
  await visit(page, '/classes/join');
  await field(page, 'code').fill((await schoolClass.send('POST', `/pupils/${pupil.membership}/reset`)).code);
  await press(page, 'classes:join.next');
  await choosePassword(page, 'set-with-the-code');
  await press(page, 'auth:signIn.submit');
  await expect(page).toHaveURL('/my-sign-in');

  await visit(page, '/career-test');
  await expect(page).toHaveURL('/career-test');
  await visit(page, '/user-profile');
  await expect(page.getByRole('heading', { name: t('auth:unlock.title') })).toBeVisible();
  await expectUsable(page);
  await field(page, 'code').fill(pupil.recoveryCode);
  await choosePassword(page, 'only-the-pupil-knows');
  await press(page, 'auth:unlock.submit');
  await press(page, 'auth:recovery.kept');
  await expect(page.getByRole('heading', { name: t('auth:addEmail.title') })).toBeVisible();
  await expectUsable(page);
});

test('the whole code and QR code are on a projector’s screen, with the code on one line', async ({
  page,
}) => {
  const schoolClass = await createClass();
  await joinCodeOf(schoolClass);
  await signInBrowser(page, schoolClass.counsellor);
  await visit(page, `/classes/${schoolClass.documentId}/projector`);
  const code = page.getByText(/^\w{4}-\w{4}$/);
  for (const width of [1024, 1280, 1920]) {
    await page.setViewportSize({ width, height: Math.round(width / 2) });
    await expect(page.getByRole('img', { name: t('classes:projector.qr') })).toBeInViewport({ ratio: 1 });
    await expect(code).toBeInViewport({ ratio: 1 });
    const lines = await code.evaluate((element) => {
      const range = document.createRange();
      range.selectNodeContents(element);
      return range.getClientRects().length;
    });
    expect(lines).toBe(1);
  }
});
