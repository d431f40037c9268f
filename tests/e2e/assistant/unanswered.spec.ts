import { ApiClient } from '../../support/api';
import { expect, testOnSparePortal as test } from '../../support/browser';
import { askAssistant } from '../../support/language-model';
import { createStaff, openAdmin } from '../../support/staff';
import { runTimer } from '../../support/timers';

test('an editor answers an unanswered question in the Arabic admin', async ({ browser, portal }) => {
  const [visitor, question] = [new ApiClient(portal), 'هل تتوفر مواقف مظللة؟'];
  await askAssistant(visitor, question);
  await runTimer(portal, 'failedSearches', { secondsLater: 5 });
  const admin = await openAdmin(browser, await createStaff('strapi-editor', portal, 'ar'), '/unanswered');
  const row = admin.getByRole('row').filter({ hasText: question });
  await row.getByRole('button', { name: 'أضف جوابًا' }).click();
  await admin.getByRole('textbox', { name: 'الجواب' }).fill('تتوفر مجانًا.');
  await admin.getByRole('button', { name: 'احفظ وانشر' }).click();
  await expect(admin.getByText('حُفظ، وهو يعمل الآن.').first()).toBeVisible();
  expect((await askAssistant(visitor, question)).text).toBe(`«${question}»\nتتوفر مجانًا.`);
});
