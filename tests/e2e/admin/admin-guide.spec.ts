import { expect, testOnSparePortal as test, translator, visit } from '../../support/browser';
import { insidePortal } from '../../support/inside-cms';
import { createStaff, openAdmin } from '../../support/staff';

const t = translator('ar');

test('pages say that no programme is published, until an editor publishes the guide in two presses', async ({
  page,
  portal,
  browser,
}) => {
  // As a portal begins with DEMO=false.
  await insidePortal(portal, async ({ strapi, load }) => {
    await strapi.db
      .connection('academic_degrees')
      .whereNotNull('track')
      .whereNotNull('published_at')
      .delete();
    load('platform/catalogue/snapshot').markAllStale();
  });
  await visit(page, '/majors/law');
  await expect(page.getByText(t('studies:unpublished.text'))).toBeVisible();

  const admin = await openAdmin(browser, await createStaff('strapi-editor', portal));
  await admin.getByRole('main').getByRole('link', { name: 'Import and export' }).click();
  const guide = admin.getByRole('region', { name: 'Admission guide' });
  await expect(guide).toContainText('Drafts: 591');
  await guide.getByRole('button', { name: 'Publish all drafts' }).click();
  await admin.getByRole('alertdialog').getByRole('button').last().click();
  await expect(guide).toContainText(/Published: 591.*Drafts: 0/, { timeout: 30_000 });
  await admin.close();

  await visit(page, '/majors/law');
  await expect(page.getByRole('region', { name: t('studies:major.places') })).toContainText('BS021');
});
