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
import { readPdf } from '../../support/pdf';
import { seedOf } from '../../support/seed';

const t = translator('ar');
const itemsOf = (scale) => seedOf('scale-items').filter((item) => item.scale === scale);

async function tabTo(page, target) {
  await expect(target).toBeEnabled();
  for (
    let presses = 0;
    presses < 60 && !(await target.evaluate((element) => element === document.activeElement));
    presses++
  ) {
    await page.keyboard.press('Tab');
  }
  await expect(target).toBeFocused();
}

test('the Blind form is completed and its result read by keyboard alone, one question a screen', async ({
  page,
}) => {
  const items = itemsOf('itsn-blind');
  const { keyboard } = page;
  await visit(page, '/itsn');
  await tabTo(page, page.getByRole('link', { name: t('scales:needs.blind.title') }));
  await keyboard.press('Enter');
  await expect(page.getByRole('main')).toBeFocused();
  await tabTo(page, page.getByRole('switch', { name: t('scales:aids.oneAtATime') }));
  await keyboard.press('Space');
  for (const name of [t('scales:gender.female'), t('scales:grade.number', { grade: 9 })]) {
    await tabTo(page, page.getByRole('radio', { name }));
    await keyboard.press('Space');
  }

  // What has the focus is what a screen reader speaks: the question, then the option and its state.
  const question = (index) =>
    page.getByRole('radiogroup', { name: `${index + 1} ${items[index].ar.text}`, exact: true });
  const tick = (index) => question(index).getByRole('radio', { name: t('scales:tick.true'), exact: true });
  for (const [index, { dimension }] of items.entries()) {
    await keyboard.press('Enter');
    await expect(tick(index)).toBeFocused();
    if (index === 16) continue;
    await keyboard.press('SA'.includes(dimension) || index < 2 ? 'Space' : 'ArrowDown');
  }
  await expect(question(47).getByRole('radio', { name: t('scales:tick.false') })).toBeChecked();

  await tabTo(page, page.getByRole('button', { name: t('scales:calculate') }));
  await keyboard.press('Enter');
  await expect(page.getByRole('main').getByRole('alert')).toContainText(t('errors:answers-incomplete'));
  await expectAccessible(page);
  await tabTo(page, page.getByRole('button', { name: t('scales:jumpTo', { number: 17 }) }));
  await keyboard.press('Enter');
  await expect(tick(16)).toBeFocused();
  await expect(question(16)).toHaveAccessibleDescription(t('scales:chooseAnswer'));
  await keyboard.press('ArrowDown');
  await tabTo(page, page.getByRole('button', { name: t('scales:calculate') }));
  await keyboard.press('Enter');

  await expect(page.locator('#__next-route-announcer__')).toContainText(t('results:title'));
  const headings = page.getByRole('main').getByRole('heading', { level: 2 });
  await expect(headings).toHaveText([
    t('results:leading'),
    t('results:matches'),
    t('results:profile'),
    t('pathways:next'),
  ]);
  await expect(page.getByRole('region', { name: t('results:leading') })).toContainText(t('environment.S'));
  await expectAccessible(page);
  await tabTo(
    page,
    page
      .getByRole('region', { name: t('results:matches') })
      .getByRole('heading', { level: 3 })
      .first()
      .getByRole('link'),
  );
  await keyboard.press('Enter');
  await expect(page).toHaveURL(/\/jobs\//);
});

test('large text, high contrast and read-aloud work at 320 px, and are remembered', async ({ page }) => {
  // The test browser has no voices, so it is given one that notes what it is asked to say.
  await page.addInitScript(() => {
    window.spoken = [];
    window.SpeechSynthesisUtterance = function (text) {
      this.text = text;
    };
    speechSynthesis.getVoices = () => [{ lang: 'ar-SA' }];
    speechSynthesis.speak = ({ text }) => window.spoken.push(text);
  });
  await page.setViewportSize(SMALL_PHONE);
  await visit(page, '/itsn?needs=visually-impaired');
  for (const aid of ['largeText', 'highContrast', 'readAloud', 'oneAtATime'])
    await page.getByRole('switch', { name: t(`scales:aids.${aid}`) }).check();
  await reload(page);
  await expect
    .poll(() => page.evaluate(() => window.spoken))
    .toEqual(expect.arrayContaining([t('scales:gender.female'), t('scales:grade.number', { grade: 9 })]));
  await page.evaluate(() => (window.spoken = []));
  await page.getByRole('button', { name: t('scales:next') }).click();

  const [first] = itemsOf('itsn-visually-impaired');
  await expect(page.getByText(first.ar.text)).toHaveCSS('color', 'rgb(0, 0, 0)');
  expect(
    await page.getByText(first.ar.text).evaluate((text) => parseFloat(getComputedStyle(text).fontSize)),
  ).toBeGreaterThan(22);
  expect(await page.evaluate(() => window.spoken)).toEqual([
    first.ar.text,
    t('scales:tick.true'),
    t('scales:tick.false'),
  ]);
  await expectNoSidewaysScroll(page);
  await expectAccessible(page);
});

test('the traits scale reports four levels, and badges its sample norms', async ({ page }) => {
  const en = translator('en');
  await visit(page, '/en/eta');
  await page.getByRole('radio', { name: 'Male', exact: true }).check();
  await page.getByRole('radio', { name: 'Grade 8' }).check();
  await expect(page.locator('input[value=b]')).toHaveCount(38);
  await page.locator('input[value=b]').evaluateAll((options) => options.forEach((option) => option.click()));
  await page.getByRole('button', { name: en('scales:calculate') }).click();

  for (const trait of ['general', 'motivation', 'competence', 'responsibility']) {
    await expect(page.getByRole('region', { name: en(`results:trait.${trait}`) })).toContainText(
      /Percentile rank \d+.*What to try next/,
    );
  }
  await expect(page.getByText(en('results:sampleNorms'))).toBeVisible();
  await expectAccessible(page);

  const result = new URL(page.url()).pathname;
  for (const address of [result, result.replace('/en', '')]) {
    await visit(page, address);
    const pdf = await page.pdf({ preferCSSPageSize: true });
    const file = await page.request.get(`/api/scale-attempts/${address.split('/').at(-1)}/result.pdf`, {
      params: { locale: address === result ? 'en' : 'ar' },
    });
    expect([pdf, await file.body()].map((one) => readPdf(one).pages.length)).toEqual([1, 1]);
  }
});
