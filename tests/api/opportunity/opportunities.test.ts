import { addDays, dayOf } from '@shared/days';
import { adminClient } from '../../support/admin';
import { ApiClient, bodyOf } from '../../support/api';
import { insidePortal } from '../../support/inside-cms';
import { sharedPortal } from '../../support/portal';
import { toCsv, uploadSheet } from '../../support/sheets';

const api = new ApiClient();
const today = dayOf(new Date(), 'Asia/Muscat');
const read = async (path, query = {}) =>
  bodyOf(await api.get(`/api/${path}`, { query: { locale: 'en', ...query } })).data;
const ours = (entries) => entries.map(({ slug }) => slug).filter((slug) => slug.startsWith('kiln-'));
const HEADER = ['slug', 'title', 'type', 'startsOn', 'endsOn', 'locations', 'jobs', 'sourceName'];

let editor;
const sheet = (kind, rows) => uploadSheet(editor, kind, toCsv(rows), { publish: true });

beforeAll(async () => {
  editor = await adminClient();
  const rows = [
    ['kiln-past', 'Zorkiln past', 'Open day', '', addDays(today, -1), 'dhofar', 'baker', 'A notice'],
    ['kiln-soon', 'Zorkiln soon', 'Open day', '', addDays(today, 1), 'dhofar', 'baker', 'A notice'],
    ['kiln-online', 'Zorkiln online', 'تدريب', today, addDays(today, 9), '', 'baker', 'A notice'],
  ];
  expect(await sheet('opportunities', [HEADER, ...rows])).toMatchObject({ added: 3, problems: [] });
});

afterAll(async () => {
  for (const { documentId } of await editor.find(
    'opportunity',
    { 'filters[slug][$startsWith]': 'kiln-' },
    'en',
  ))
    await editor.delete('opportunity', documentId);
});

async function shownIn() {
  return {
    list: ours(await read('opportunities')),
    search: ours(await read('search', { q: 'zorkiln' })).sort(),
    profession: ours((await read('jobs/baker')).opportunities),
    page: (await api.get('/api/opportunities/kiln-soon')).status,
  };
}

test('filters by type and governorate, and one with no governorate is in them all', async () => {
  expect(ours(await read('opportunities', { type: 'open-day' }))).toEqual(['kiln-soon']);
  expect(ours(await read('opportunities', { location: 'muscat' }))).toEqual(['kiln-online']);
  expect(ours(await read('opportunities', { location: 'dhofar' }))).toEqual(['kiln-soon', 'kiln-online']);
});

test('it goes from every kept reply at midnight in the portal’s zone, with no publish', async () => {
  const midnight = Date.parse(`${addDays(today, 2)}T00:00+04:00`);
  // Only the clock moves, for one read of the catalogue.
  const passTo = (instant) =>
    insidePortal(
      sharedPortal(),
      async ({ load }, at) => {
        const realNow = Date.now;
        Date.now = () => at;
        try {
          await load('platform/catalogue/snapshot').currentCatalogue();
        } finally {
          Date.now = realNow;
        }
      },
      instant,
    );
  const both = ['kiln-soon', 'kiln-online'];
  const before = { list: both, search: both.toReversed(), profession: both, page: 200 };
  expect(await shownIn()).toEqual(before);
  await passTo(midnight - 1);
  expect(await shownIn()).toEqual(before);
  await passTo(midnight);
  const left = ['kiln-online'];
  expect(await shownIn()).toEqual({ list: left, search: left, profession: left, page: 404 });
});

test.each([
  [{ endsOn: '2031-02-30' }, /real day/],
  [{ endsOn: '03/04/2031' }, /real day/],
  [{ startsOn: '2031-05-02', endsOn: '2031-05-01' }, /before the first/],
  [{ endsOn: '' }, /Last day|endsOn/],
  [{ sourceName: '' }, /Source|sourceName/],
])('a row with %j is refused', async (change, message) => {
  const row = {
    slug: 'kiln-bad',
    title: 'Bad',
    type: 'open-day',
    endsOn: '2031-01-01',
    sourceName: 'A',
    ...change,
  };
  const { problems } = await sheet('opportunities', [Object.keys(row), Object.values(row)]);
  expect(JSON.stringify(problems)).toMatch(message);
});

test('days that a spreadsheet wrote in its own order change nothing', async () => {
  const header = ['slug', 'title', 'type', 'sourceName', 'startsOn', 'endsOn', 'sourceDate'];
  const saved = (...days: string[]) =>
    sheet('opportunities', [header, ['kiln-days', 'Days', 'open-day', 'A', ...days]]);
  expect(await saved('2031-04-03', '٢٥/٤/٢٠٣١', '2031-01-02')).toMatchObject({ added: 1, problems: [] });
  expect(await saved('4/3/2031', '2031-04-25', '1/2/2031')).toMatchObject({ unchanged: 1, problems: [] });
});
