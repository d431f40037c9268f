import { LOCALES } from '@shared/locales';
import { expect, test } from '../support/browser';
import { createCast, type Role } from '../support/browser/crawl/cast';
import { Crawler } from '../support/browser/crawl/crawler';
import { stopsFor } from '../support/browser/crawl/stops';

test('no route has a fault, in either language, for any role', async ({ openBrowser, portal, problems }) => {
  test.setTimeout(20 * 60_000);
  // The last step of joining through Google, opened here by somebody who has not been there.
  problems.allow(/status of 400 .*auth\/google\/newcomer/);
  const { people, records } = await createCast();
  const stops = stopsFor(records);
  const crawler = new Crawler(portal, problems);
  for (const [role, person] of Object.entries(people)) {
    await test.step(role, async () => {
      const page = await openBrowser({ reducedMotion: 'reduce' });
      await crawler.walk(page, role as Role, person, stops, LOCALES);
      await page.context().close();
    });
  }
  expect(crawler.findings()).toEqual([]);
});

test('the crawl reports each kind of fault', async ({ page, portal, problems }) => {
  const planted = `<input style="width: 3000px"><a href="/no-such-page">Gone</a><a href="#nowhere">Lost</a>
    <img alt="" src="https://elsewhere.invalid/a.png"><img alt="" src="/no-such-image.png">`;
  await page.route('https://elsewhere.invalid/**', (route) => route.abort());
  await page.route('**/faq', async (route) => {
    const response = await route.fetch();
    const body = (await response.text())
      .replace('"skipToContent":', '"renamed":')
      .replace('</body>', `${planted}</body>`);
    await route.fulfill({ response, body });
  });

  const crawler = new Crawler(portal, problems);
  const stops = [
    { route: '/faq', address: '/faq' },
    { route: '/cv', address: '/cv' },
  ];
  await crawler.walk(page, 'visitor', null, stops, ['ar']);
  for (const fault of [
    '/faq: Broken link /no-such-page: 404',
    '/faq: Broken link #nowhere',
    '/faq: Failed to load resource',
    '/faq: Missing translation: ar common:skipToContent',
    '/faq: label at body > input',
    '/faq: Sideways scroll',
    '/faq: Request to another host',
    '/cv: Status 307',
  ])
    expect(crawler.findings()).toContainEqual(expect.stringContaining(fault));
});
