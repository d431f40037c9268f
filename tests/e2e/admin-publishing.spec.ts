import { adminClient } from '../support/admin';
import { expect, test } from '../support/browser';

test('an edit in Strapi admin shows on the next page load once it is published', async ({
  page,
  portal,
  browser,
}) => {
  const editor = await adminClient(portal);
  const { documentId, slug } = await editor.create('job', { title: 'صانع سفن' });
  await editor.publish('job', documentId);
  const heading = async () => {
    await page.goto(`/jobs/${slug}?status=draft`);
    return page.getByRole('heading', { level: 1 }).innerText();
  };

  // Not watched for console errors: the admin's are Strapi's own.
  const admin = await browser.newPage({ baseURL: portal.cmsUrl });
  try {
    await admin.goto(
      `/admin/content-manager/collection-types/api::job.job/${documentId}?plugins[i18n][locale]=ar`,
    );
    await admin.locator('input[name=email]').fill(portal.accounts.editor.email);
    await admin.locator('input[name=password]').fill(portal.accounts.editor.password);
    await admin.keyboard.press('Enter');

    await expect(admin.locator('input[name=title]')).toHaveValue('صانع سفن', { timeout: 60_000 });
    await admin.locator('input[name=title]').fill('صانع سفن خشبية');
    await admin.getByRole('button', { name: 'Save' }).click();
    await expect(admin.getByText('Saved document')).toBeVisible();
    expect(await heading()).toBe('صانع سفن');

    await admin.getByRole('button', { name: 'Publish', exact: true }).click();
    await expect(admin.getByText('Published document')).toBeVisible();
    expect(await heading()).toBe('صانع سفن خشبية');
  } finally {
    await admin.close();
    await editor.delete('job', documentId);
  }
});
