import {
  expect,
  expectAccessible,
  expectNoSidewaysScroll,
  reload,
  SMALL_PHONE,
  test,
  translator,
  visit,
} from '../../support/browser';
import { createUser, signInBrowser } from '../../support/people';
import { tendenciesAnswers } from '../../support/seed';

const t = translator('ar', 'family');
const viewport = SMALL_PHONE;

test('a student invites a guardian, who follows along until the link ends', async ({
  openBrowser,
  problems,
}) => {
  problems.allowStatus(409);
  const [pupil, parent] = [
    await createUser(),
    await createUser({ accountType: 'guardian', lastname: 'Guardian' }),
  ];
  await pupil.api.post('/api/scales/tendencies/attempts', {
    data: { gender: 'male', grade: '9', answers: tendenciesAnswers({ I: 9, A: 4 }) },
  });
  const [student, guardian] = [await openBrowser({ viewport }), await openBrowser({ viewport })];
  await Promise.all([signInBrowser(student, pupil), signInBrowser(guardian, parent)]);

  await visit(student, '/family');
  await student.getByRole('button', { name: t('invite.create') }).click();
  const code = await student.getByText(/^\d{4}-\d{4}-\d{4}$/).innerText();
  const results = student.getByRole('checkbox', { name: t('sharing.results') });
  const shortlist = student.getByRole('checkbox', { name: t('sharing.shortlist') });
  await shortlist.click();
  await expect(student.getByText(t('sharing.saved'))).toBeVisible();
  await reload(student);
  await expect(student.getByText(code)).toBeVisible();
  await expect(shortlist).not.toBeChecked();
  await expectAccessible(student);
  await expectNoSidewaysScroll(student);

  await visit(guardian, '/home');
  await guardian.getByRole('link', { name: t('code.title') }).click();
  await guardian.getByRole('textbox', { name: t('code.label') }).fill(code);
  await guardian.getByRole('button', { name: t('code.submit') }).click();
  await expect(guardian.getByRole('region', { name: 'Test Student' })).toBeFocused();
  await guardian.getByRole('link', { name: t('seeShared') }).click();
  const ward = guardian.getByRole('region', { name: 'Test Student' });
  await expect(ward).toContainText(t('parent:ask.I'));
  await expect(ward.getByText(t('sharing:notShared'))).toHaveCount(3);
  await expectAccessible(guardian);
  await expectNoSidewaysScroll(guardian);

  await ward.locator('a[href^="/results/"]').click();
  await expect(guardian.getByRole('heading', { level: 1 })).toHaveText('نتيجة Test');
  await expect(guardian.getByText(t('parent:interests.intro_son'))).toBeVisible();
  await expect(guardian.getByRole('link', { name: t('results:retake') })).toHaveCount(0);
  await guardian.getByRole('link', { name: t('results:shared.back') }).click();
  await expect(ward).toBeVisible();

  // Her screen still shows the code, which has been used. The tick is refused, and the truth is shown.
  await results.click();
  await expect(student.getByText(t('errors:invitation-ended'))).toBeVisible();
  const linked = student.getByRole('region', { name: 'Test Guardian' });
  await linked.getByRole('checkbox', { name: t('sharing.results') }).click();
  await expect(linked.getByText(t('sharing.saved'))).toBeVisible();
  await reload(guardian);
  await expect(ward.getByText(t('sharing:notShared'))).toHaveCount(4);

  await student.getByRole('button', { name: t('end.button') }).click();
  await student.getByRole('button', { name: t('end.confirm') }).click();
  // The dialog hides the page from roles, so the link would seem gone before it has ended.
  await expect(student.getByRole('button', { name: t('end.confirm'), includeHidden: true })).toHaveCount(0);
  await expect(linked).toHaveCount(0);
  await expect(student.getByText(t('end.done'))).toBeVisible();
  await expect(student.locator('main :focus')).toHaveCount(1);
  await reload(guardian);
  await expect(guardian.getByText(t('code.none'))).toBeVisible();
});
