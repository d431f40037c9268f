import { adminClient } from '../../support/admin';
import { ApiClient, bodyOf } from '../../support/api';
import {
  expect,
  expectAccessible,
  expectNoSidewaysScroll,
  PHONE,
  testOnSparePortal as test,
  visit,
} from '../../support/browser';
import { dropReplies } from '../../support/browser/lost-replies';
import { inDatabase } from '../../support/database';
import { createUser, signInBrowser } from '../../support/people';
import { createStaff, openAdmin, sendInquiry } from '../../support/staff';

test('an editor writes a profession in the Arabic admin and previews the draft on a phone', async ({
  browser,
  page,
  portal,
  problems,
}) => {
  const editor = await createStaff('strapi-editor', portal, 'ar');
  const admin = await openAdmin(browser, editor, '/content-manager/collection-types/api::job.job/create');
  await expect(admin.getByRole('textbox', { name: /^المهام/ })).toHaveAccessibleDescription(
    'عنصر واحد في كل سطر.',
  );
  await expect(admin.getByRole('link', { name: 'الاستفسارات' })).toHaveCount(0);
  // What is typed while the admin is still loading can be lost.
  await admin.waitForLoadState('networkidle');
  await expect(async () => {
    await admin.getByRole('textbox', { name: /^العنوان/ }).fill('صانع سفن');
    await expect(admin.getByRole('button', { name: 'حفظ' })).toBeEnabled({ timeout: 2000 });
  }).toPass({ timeout: 30_000 });
  await admin.getByRole('button', { name: 'حفظ' }).click();
  await expect(admin.locator('input[name=slug]')).not.toHaveValue('');
  const slug = await admin.locator('input[name=slug]').inputValue();

  await admin.setViewportSize(PHONE);
  await admin.getByRole('button', { name: 'اضغط لتختار ملفًا' }).first().click();
  await expect(admin.getByRole('button', { name: 'أضف ملفات أخرى' })).toBeInViewport({ ratio: 1 });
  await admin.getByRole('button', { name: 'إلغاء', exact: true }).click();
  await admin.getByRole('button', { name: 'اعرض المعاينة' }).click();
  const [preview] = await Promise.all([
    admin.waitForEvent('popup'),
    admin.getByRole('button', { name: 'عاين في البوابة' }).click(),
  ]);
  await expect(preview.getByRole('heading', { level: 1 })).toHaveText('صانع سفن');
  await expect(preview.getByText('معاينة مسودة')).toBeVisible();
  expect((await page.goto(preview.url())).headers()).toMatchObject({
    'cache-control': 'private, no-store',
    'x-robots-tag': 'noindex',
  });

  problems.allowStatus(400, 404);
  expect((await page.goto(`/jobs/${slug}`)).status()).toBe(404);
  expect((await page.goto(`/jobs/${slug}?preview=true`)).status()).toBe(400);

  // Strapi's own Arabic for this count does not parse, and falls back to English.
  await admin.goto('/admin/content-manager/collection-types/api::job.job');
  await admin.getByRole('checkbox').nth(1).click();
  await expect(admin.getByText('العناصر المحددة: 1')).toBeVisible();
  await admin.close();
});

test('support answers an inquiry, and its author opens the reply from a notification', async ({
  browser,
  page,
  portal,
}) => {
  const student = await createUser({}, portal);
  const reference = await sendInquiry(student.api, { message: 'كيف أغيّر صورتي؟' });
  const admin = await openAdmin(browser, await createStaff('darbi-support', portal));
  await admin.getByRole('main').getByRole('link', { name: 'Inquiries' }).click();
  await expect(admin.getByRole('link', { name: 'Content Manager' })).toHaveCount(0);
  await admin.getByRole('link', { name: reference }).click();
  await admin.getByRole('textbox', { name: 'Your reply' }).fill('من صفحة الملف الشخصي.');
  const question = admin
    .waitForEvent('dialog')
    .then(async (dialog) => (await dialog.dismiss(), dialog.message()));
  await admin.getByRole('link', { name: 'All inquiries' }).click();
  expect(await question).toContain('has not been sent');

  const line = await dropReplies(admin, /^POST \/staff\/inquiries\/.+\/replies/, 1);
  await admin.getByRole('button', { name: 'Send the reply' }).click();
  await expect(admin.getByRole('textbox', { name: 'Your reply' })).toBeEmpty();
  await expect(admin.getByText('من صفحة الملف الشخصي.')).toHaveCount(1);
  expect(line.delivered).toHaveLength(1);
  await expect(admin.getByRole('region', { name: 'Details' })).toContainText('Answered');
  await expect(admin.getByRole('combobox', { name: 'Owner' })).toContainText('Demo Support');
  await admin.close();

  await page.setViewportSize(PHONE);
  await signInBrowser(page, student);
  await visit(page, '/notifications');
  await page.getByRole('main').getByText(reference).click();
  await expect(page.getByText('من صفحة الملف الشخصي.')).toBeVisible();
  await expectAccessible(page);
  await expectNoSidewaysScroll(page);
});

test('an administrator publishes norms and removes the sample content from the overview', async ({
  browser,
  portal,
}) => {
  const api = new ApiClient(portal);
  const { items } = bodyOf(await api.get('/api/scales/tendencies')).data;
  const answers = Object.fromEntries(items.map(({ slug }, index) => [slug, String(index % 2 === 0)]));
  bodyOf(
    await api.post('/api/scales/tendencies/attempts', { data: { gender: 'female', grade: '10', answers } }),
  );
  await inDatabase(portal, async (db) => {
    const { id, ...attempt } = await db('scale_attempts').whereNull('user_id').first();
    for (let person = 0; person < 200; person++)
      await db('scale_attempts').insert({ ...attempt, user_id: 1000 + person });
  });

  const admin = await openAdmin(browser, await createStaff('darbi-administrator', portal), '/overview');
  await expect(admin.getByRole('region', { name: 'Scales taken' })).toContainText('201');
  for (const name of ['Publish norms', 'Remove sample content']) {
    await admin.getByRole('button', { name }).click();
    await admin.getByRole('alertdialog').getByRole('button', { name }).click();
  }
  await expect(admin.getByRole('button', { name: 'Update published norms' })).toBeVisible();
  await expect(admin.getByText('There is no sample content.')).toBeVisible();
  expect(await (await adminClient(portal)).find('norm-table')).toMatchObject([
    { gender: 'female', grade: '10' },
  ]);
  await admin.close();
});

test('an administrator appoints a consultant, is told of a wrong address, and suspends', async ({
  browser,
  portal,
}) => {
  const person = await createUser({ accountType: 'guardian' }, portal);
  const admin = await openAdmin(
    browser,
    await createStaff('darbi-administrator', portal, 'ar'),
    '/consultants',
  );
  const form = admin.getByRole('region', { name: 'تعيين مستشار' });
  await form.getByRole('textbox').fill('nobody@example.com');
  await form.getByRole('combobox').click();
  await admin.getByRole('option').first().click();
  await admin.keyboard.press('Escape');
  await form.getByRole('button', { name: 'عيّنه' }).click();
  const refusal = admin.getByText('لا يوجد حساب مفعَّل بهذا البريد').first();
  await expect(refusal).toBeVisible();
  await expect(refusal).toHaveCSS('font-family', /Readex/);

  await form.getByRole('textbox').fill(person.email);
  await form.getByRole('button', { name: 'عيّنه' }).click();
  const question = admin.getByRole('alertdialog');
  await expect(question).toContainText(/Test Student.*ولي أمر/);
  await question.getByRole('button', { name: 'عيّنه' }).click();
  const row = admin.getByRole('row').filter({ hasText: person.email });
  await row.getByRole('button', { name: 'أوقفه' }).click();
  await admin.getByRole('alertdialog').getByRole('button', { name: 'أوقفه' }).click();
  await expect(row).toContainText('موقوف');
  await admin.close();
});

test('an editor has the content manager, and a media library in Arabic', async ({ browser, portal }) => {
  const admin = await openAdmin(browser, await createStaff('strapi-editor', portal, 'ar'), '/plugins/upload');
  await expect(admin.getByRole('button', { name: 'جديد', exact: true })).toBeVisible();
  await expect(admin.locator('nav a[href$="/content-manager"]').first()).toBeVisible();
  await admin.close();
});
