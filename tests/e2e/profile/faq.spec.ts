import {
  expect,
  expectAccessible,
  expectNoSidewaysScroll,
  SMALL_PHONE,
  test,
  translator,
  visit,
} from '../../support/browser';

const t = translator('ar', 'help');

test('each subject of the FAQ has its own page, and an answer leads back to it', async ({ page }) => {
  const question = page.getByText('كيف أؤكد مقعدي؟');
  await page.setViewportSize(SMALL_PHONE);
  await visit(page, '/faq');
  await expect(question).toHaveCount(0);
  await expectNoSidewaysScroll(page);

  await page.getByRole('link', { name: t('faq.group.admission'), exact: true }).click();
  await question.click();
  await expectAccessible(page);
  await page.getByRole('link', { name: t('faq.ownPage') }).click();
  await expect(page.locator('main a[href^="https://heac.gov.om"]')).toBeVisible();
  await expect(page.locator('main a[href$="/faq?topic=admission"]')).toBeVisible();
  await expectNoSidewaysScroll(page);
});
