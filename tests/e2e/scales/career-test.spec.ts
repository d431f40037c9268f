import {
  DESKTOP,
  expect,
  expectAccessible,
  expectNoSidewaysScroll,
  PHONE,
  resultPath,
  test,
  translator,
  visit,
} from '../../support/browser';
import { tendenciesAnswers } from '../../support/seed';

async function check(page) {
  await expectAccessible(page);
  await expectNoSidewaysScroll(page);
}

async function answer(page, t, answers) {
  await page.getByRole('radio', { name: t('scales:gender.female'), exact: true }).check();
  await page.getByRole('radio', { name: t('scales:grade.number', { grade: 10 }) }).check();
  // Real clicks on the first few; the rest are clicked in the page, which is many times quicker.
  const selectors = Object.entries(answers).map(([item, value]) => `input[name="${item}"][value="${value}"]`);
  for (const selector of selectors.slice(0, 3)) await page.locator(selector).check();
  await page.evaluate(
    (rest) => rest.forEach((selector) => document.querySelector(selector).click()),
    selectors.slice(3),
  );
}

for (const [locale, home, viewport] of [
  ['ar', '/', PHONE],
  ['en', '/en', DESKTOP],
] as const) {
  test(`a student goes from the home page to a matched profession in ${locale} at ${viewport.width} px`, async ({
    page,
  }) => {
    const t = translator(locale);
    await page.setViewportSize(viewport);
    await visit(page, home);

    await page.getByRole('link', { name: t('home:start') }).click();
    await answer(page, t, tendenciesAnswers({ S: 9, I: 7, C: 5, R: 3, A: 1 }));
    await expect(page.getByText(t('scales:progress', { answered: 54, total: 54 }))).toBeVisible();
    await check(page);
    await page.getByRole('button', { name: t('scales:calculate') }).click();

    await expect(
      page.getByText(t('results:headline', { count: 1, names: t('environment.S') })),
    ).toBeVisible();
    await expect(page.getByRole('img', { name: t('results:chart') })).toBeVisible();
    const best = page
      .getByRole('region', { name: t('results:matches') })
      .getByRole('listitem')
      .first();
    await expect(best).toContainText(t('results:fit.best'));
    await expect(best).toContainText(t('results:why'));
    await check(page);

    const title = await best.getByRole('heading').innerText();
    await best.getByRole('heading').getByRole('link').click();
    await expect(page.getByRole('heading', { level: 1 })).toHaveText(title);
    await expect(
      page
        .getByRole('region', { name: t('jobs:field.interests') })
        .getByRole('listitem')
        .first(),
    ).toContainText(t('environment.S'));
    await check(page);
  });
}

const t = translator('ar');

test('skipping statement 17 is announced, the keyboard goes straight to it, and the other answers stay', async ({
  page,
}) => {
  const answers = tendenciesAnswers({ R: 9 });
  delete answers['tendencies-17'];
  await visit(page, '/career-test');
  await answer(page, t, answers);
  await page.getByRole('button', { name: t('scales:calculate') }).press('Enter');
  await expect(page.getByRole('main').getByRole('alert')).toContainText(t('errors:answers-incomplete'));

  await page.keyboard.press('Tab');
  await page.keyboard.press('Enter');
  const statement = page.getByRole('radiogroup', { name: /^17 / });
  await expect(statement.getByRole('radio', { name: t('scales:answer.true') })).toBeFocused();
  await expect(statement).toHaveAccessibleDescription(t('scales:chooseAnswer'));

  await page.keyboard.press('Space');
  await page.keyboard.press('Enter');
  await expect(page).toHaveURL(/\/results\//);

  await page.getByRole('link', { name: t('results:retake') }).click();
  await expect(page.getByText(t('scales:progress', { answered: 0, total: 54 }))).toBeVisible();
});

test('gender and grade are asked for before a result', async ({ page }) => {
  await visit(page, '/career-test');
  await page.getByRole('button', { name: t('scales:calculate') }).click();
  await expect(page.getByRole('main').getByRole('alert')).toContainText(t('scales:fillFields'));
});

test('answers survive a failed submission', async ({ page, problems }) => {
  problems.allowStatus(503);
  await visit(page, '/career-test');
  await answer(page, t, tendenciesAnswers({ A: 8 }));
  const json = { error: { code: 'service-down', requestId: 'from-the-portal' } };
  await page.route('**/attempts?*', (route) => route.fulfill({ status: 503, json }), { times: 4 });
  await page.getByRole('button', { name: t('scales:calculate') }).click();
  await expect(page.getByText(t('errors:service-down'))).toBeInViewport();

  await page.getByRole('button', { name: t('scales:calculate') }).click();
  await expect(page).toHaveURL(/\/results\//);
});

test('a tie is shown as one, and matches filter by preparation level', async ({ page }) => {
  await visit(page, await resultPath(page, { R: 8, C: 8, I: 2 }));
  await expect(page.getByText(t('results:placeTied', { place: t('results:ordinal.1') }))).toHaveCount(2);

  const matches = page.getByRole('region', { name: t('results:matches') });
  await matches.getByRole('link', { name: t('preparation.4') }).click();
  await expect(matches.getByRole('listitem').filter({ hasText: t('preparation.4') })).toHaveCount(5);

  await page.emulateMedia({ media: 'print' });
  await expect(page.getByRole('navigation')).toHaveCount(0);
  await expect(matches.getByRole('listitem')).toHaveCount(5);
});

test('on paper, no profession covers the heading after it, wherever the sheet ends', async ({ page }) => {
  await visit(page, await resultPath(page, { S: 9, I: 7, C: 5 }));
  await page.emulateMedia({ media: 'print' });
  const heading = page.getByRole('heading', { name: t('results:sectors') });
  // Columns break as sheets do, and can be measured.
  const coveredAt = await heading.evaluate((title) =>
    [700, 750, 800, 850, 900, 950, 1000, 1050].filter((height) => {
      title.closest('main').style.cssText =
        `width: 688px; height: ${height}px; columns: 688px; column-fill: auto`;
      const card = title.parentElement.querySelector('ul > li:last-child').getBoundingClientRect();
      const { top, left } = title.getBoundingClientRect();
      return Math.abs(left - card.left) < 100 && top < card.bottom;
    }),
  );
  expect(coveredAt).toEqual([]);
});

test('a flat profile gets advice and no ranking', async ({ page }) => {
  await visit(page, await resultPath(page, {}));
  await expect(page.getByRole('main').getByRole('heading', { level: 2 }).first()).toHaveText(
    t('results:flat.title'),
  );
  await expect(page.getByRole('region', { name: t('results:matches') })).toHaveCount(0);
  await check(page);
});
