import { bodyOf } from '../../support/api';
import {
  expect,
  expectAccessible,
  expectNoSidewaysScroll,
  SMALL_PHONE,
  test,
  translator,
  visit,
} from '../../support/browser';
import { createUser, signInBrowser } from '../../support/people';

const t = translator('ar');

async function expectUsable(page) {
  await expectAccessible(page);
  await expectNoSidewaysScroll(page);
}

test('a pupil in grade 10 chooses subjects for a career, keeps them and goes on to marks', async ({
  page,
}) => {
  const pupil = await createUser({ locale: 'ar' });
  await signInBrowser(page, pupil);
  await page.setViewportSize(SMALL_PHONE);
  await visit(page, '/study-plan/subjects?careers=dentist');
  await page.getByRole('combobox', { name: t('subjects:goals.majors') }).selectOption('civil-engineering');
  await page.getByRole('button', { name: t('subjects:goals.add'), exact: true }).click();
  await expect(page).toHaveURL(/majors=civil-engineering/);

  const choice = page.getByRole('region', { name: t('subjects:choice.title') });
  await choice.getByRole('radio', { name: 'الرياضيات المتقدمة' }).check();
  for (const name of ['الفيزياء', 'الأحياء', 'التاريخ']) await choice.getByRole('checkbox', { name }).check();
  await expect(page.getByText(t('subjects:state.closed'))).toBeVisible();
  await expect(choice.getByRole('checkbox', { name: 'التاريخ' })).toBeFocused();
  await expect(choice.getByRole('checkbox', { name: 'الكيمياء' })).toBeDisabled();
  await page.getByText(t('subjects:swaps.instead', { subject: 'التاريخ' })).click();
  await expect(page.locator('details[open] [data-effect=opens]').first()).toContainText('طبيب أسنان');
  await expectUsable(page);

  await page.getByRole('link', { name: t('subjects:together.take') }).click();
  await expect(page.getByText(t('subjects:state.open'))).toHaveCount(2);
  await expect(page.getByRole('region', { name: t('subjects:choice.title') })).toBeFocused();
  await page.getByRole('button', { name: t('subjects:keep.agree') }).click();
  await expect(page.getByRole('status').filter({ hasText: t('subjects:keep.kept') })).toBeFocused();
  await expect(page.getByText(t('subjects:keep.kept'))).toBeVisible();
  const { record } = bodyOf(await pupil.api.get('/api/pupil-record')).data;
  expect([record.wantedCareers.length, record.subjects.chemistry]).toEqual([1, null]);

  await visit(page, '/study-plan/subjects');
  await expect(page.getByText(t('subjects:state.open'))).toHaveCount(2);
  await page.getByRole('link', { name: t('subjects:onward.marks') }).click();
  await expect(
    page.getByRole('textbox', { name: t('plan:marks.label', { subject: 'الكيمياء' }) }),
  ).toBeVisible();
});

test('a visitor compares four programmes with no marks, and then with hers', async ({ page }) => {
  await page.setViewportSize(SMALL_PHONE);
  await visit(page, '/majors/law');
  await page.getByRole('checkbox', { name: /BS021/ }).check();
  await expectUsable(page);
  await page.getByRole('button', { name: t('studies:compare.ticked') }).click();
  await expect(page.getByText(t('compare-programmes:marks.none'))).toBeVisible();
  await page.getByLabel(t('compare-programmes:add.label')).fill('sq050، sq158 XX1');
  await page.keyboard.press('Enter');
  await expect(page.getByText(t('compare-programmes:problem.unknown', { names: 'XX1' }))).toBeVisible();
  await expect(page.locator('[data-row=average]')).toHaveAttribute('data-differs', 'true');

  const marks =
    'islamic-education:90,arabic:88,english:84,social-studies:92,advanced-mathematics:86,physics:78,chemistry:62,biology:85';
  await visit(page, `/study-plan?marks=${marks}`);
  await page.getByRole('button', { name: t('plan:linked.keep') }).click();
  await expect.poll(() => page.evaluate(() => localStorage.getItem('persist:root'))).toContain('chemistry');
  await visit(page, '/study-plan/compare?codes=BS021,SQ050,SQ158');
  await expect(page.locator('[data-row=standing]')).toBeVisible();
  await page.getByRole('link', { name: t('plan:planner.tab'), exact: true }).click();
  await page
    .getByRole('link', { name: new RegExp(`^${t('studies:compare.one')}: `) })
    .first()
    .click();
  await expect(page).toHaveURL(/codes=BS021,SQ050,SQ158,\w+$/);
  await expect(page.locator('[data-row=subjects]').getByText(/تنقصك/).first()).toBeVisible();
  await expectUsable(page);
});

test('an applicant’s home leads to the calendar, where she turns reminders off', async ({ page }) => {
  const pupil = await createUser({ locale: 'ar' });
  await pupil.api.post('/api/pupil-record', { data: { agreed: true, grade: '12' } });
  await signInBrowser(page, pupil);
  await page.setViewportSize(SMALL_PHONE);
  await visit(page, '/home');
  await expectUsable(page);
  await page.getByRole('link', { name: t('list-state:date.all') }).click();
  await page.getByRole('button', { name: t('admission-year:reminders.stop') }).click();
  await expect(page.getByText(t('admission-year:reminders.off'))).toBeVisible();
  await expectUsable(page);
  await page.getByRole('link', { name: 'لم أحصل على مقعد، فماذا أفعل؟' }).last().click();
  await expect(page.getByRole('heading', { name: 'ما لا نعرفه' })).toBeVisible();
  await expectUsable(page);
});

test('subjects are chosen and programmes compared with no script', async ({ browser, baseURL }) => {
  const page = await (await browser.newContext({ javaScriptEnabled: false, baseURL })).newPage();
  await page.goto('/study-plan/subjects?careers=dentist');
  for (const name of ['الكيمياء', 'الأحياء']) await page.getByRole('checkbox', { name }).check();
  await page.getByRole('radio', { name: 'الرياضيات الأساسية' }).check();
  await page.getByRole('button', { name: t('subjects:goals.add'), exact: true }).click();
  await expect(page.getByText(t('subjects:state.open'))).toBeVisible();

  await page.goto('/study-plan/compare?codes=SQ050&add=الصيدلة');
  await page.getByRole('link', { name: /BS002/ }).click();
  await expect(page).toHaveURL(/codes=SQ050,BS002$/);
  await page.context().close();
});
