import { readFileSync } from 'node:fs';
import { adminClient } from '../../support/admin';
import { expect, testOnSparePortal as test, visit } from '../../support/browser';
import { PROGRAMME_HEADER, programmeRows, toXlsx } from '../../support/sheets';
import { createStaff, openAdmin } from '../../support/staff';

/** Row of the sheet, column, what is typed there, and part of the reason. */
const PLANTED = [
  [5, 'Minimum average', 105, 'outside the range'],
  [31, 'Minimum average', 'eighty', 'not a number'],
  [62, 'Minimum average', 0.85, 'percentage'],
  [90, 'Duration in months', 36.5, 'not a whole number'],
  [123, 'Study mode', 'Sometimes', 'not one of'],
  [150, 'Institution', 'University of Nowhere', 'No entry is called'],
  [201, 'Professions', 'Pharmacist, Dragon tamer', 'Dragon tamer'],
  [240, 'Admission rules', '2 | Physics, Alchemy | 60', 'Alchemy'],
  [288, 'Admission rules', 'Physics 60', 'Line 1'],
  [333, 'Code', 'TEST-7', 'also in row 8'],
  [370, 'Title (Arabic)', '????? ??????', 'garbled'],
  [401, 'Website', 'college dot example', 'not the address'],
];

test('an editor uploads 400 programmes, is told exactly the 12 errors, fixes them and sees the programmes', async ({
  page,
  portal,
  browser,
}) => {
  const editor = await adminClient(portal);
  const college = await editor.create('institution', { title: 'كلية للاختبار' });
  await editor.publish('institution', college.documentId);
  const sheet = () => [
    PROGRAMME_HEADER,
    ...programmeRows(400).map((row) => row.with(PROGRAMME_HEADER.indexOf('Institution'), college.slug)),
  ];

  const admin = await openAdmin(browser, await createStaff('strapi-editor', portal));
  await admin.getByRole('main').getByRole('link', { name: 'Import and export' }).click();
  const upload = (buffer) =>
    admin
      .getByLabel('Spreadsheet file')
      .setInputFiles({ name: 'programmes.xlsx', mimeType: 'application/octet-stream', buffer });
  const report = admin.getByRole('region', { name: 'Review and import' });

  const faulty = sheet();
  for (const [row, column, value] of PLANTED) faulty[row - 1][PROGRAMME_HEADER.indexOf(column)] = value;
  await upload(await toXlsx(faulty));
  await expect(report.locator('tbody tr')).toHaveText(
    PLANTED.map(([row, column, , reason]) => new RegExp(`^${row}${column.replace(/[()]/g, '.')}.*${reason}`)),
  );
  await expect(report.getByRole('button', { name: 'Import' })).toHaveCount(0);

  await upload(await toXlsx(sheet()));
  await report.getByRole('button', { name: 'Import' }).click();
  await expect(report.getByRole('alert')).toContainText('Imported. New: 400');

  await visit(page, '/academic-profile/trial-programme-test-400');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('برنامج الاختبار TEST 400');
  await expect(page.getByRole('main')).toContainText('الكيمياء');

  const [download] = await Promise.all([
    admin.waitForEvent('download'),
    admin.getByRole('button', { name: 'All entries (XLSX)' }).click(),
  ]);
  await upload(readFileSync(await download.path()));
  await expect(report.getByRole('alert')).toContainText('The file changes nothing');

  await upload(
    await toXlsx([
      ['Code', 'Minimum average', 'Website'],
      ['TEST-1', 88, ''],
    ]),
  );
  await expect(report.locator('tbody tr')).toHaveText(/from 70.5 to 88.*The value is erased.*Goes live/);
  await expect(report.getByRole('button', { name: 'Import' })).toBeDisabled();
  await report.getByRole('checkbox', { name: 'Erase the stored values' }).check();
  await report.getByRole('button', { name: 'Import' }).click();
  await expect(report.getByRole('alert')).toContainText('Imported. New: 0 · Changed: 1');
  await admin.close();
});
