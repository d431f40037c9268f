import { ApiClient, bodyOf } from '../../support/api';
import { askAssistant } from '../../support/language-model';
import { startPortal } from '../../support/portal';
import { createStaff } from '../../support/staff';
import { runTimer } from '../../support/timers';

let portal, visitor, editor;

beforeAll(async () => {
  portal = await startPortal({ name: 'unanswered', inbox: false });
  visitor = new ApiClient(portal);
  editor = await createStaff('strapi-editor', portal);
});
afterAll(() => portal.stop());

const list = async () => bodyOf(await editor.api.get('/staff/unanswered')).data;

test('staff see counts with nothing personal, and their synonym or answer works at once', async () => {
  const [unknownJob, unknownQuestion] = ['What does a zymurgist do?', 'هل تتوفر مواقف مظللة؟'];
  for (const question of [
    unknownJob,
    unknownJob,
    unknownQuestion,
    'صديقي خالد البلوشي يسأل عن عاصمة اليابان',
  ])
    expect((await askAssistant(visitor, question)).by).toBe('declined');
  await visitor.get('/api/search?q=zymurgist');
  await runTimer(portal, 'failedSearches', { secondsLater: 5 });
  const { rows, withheld } = await list();
  expect({ rows, withheld }).toMatchObject({
    rows: [
      { query: 'zymurgist', asked: 2, searched: 1 },
      { query: unknownQuestion, asked: 1, searched: 0 },
    ],
    withheld: 1,
  });

  const fix = (row, kind, data, by = editor) =>
    by.api.post(`/staff/unanswered/${row.documentId}/${kind}`, { data });
  const synonym = { words: 'zymurgist', means: 'food scientist' };
  expect((await fix(rows[0], 'synonym', synonym, await createStaff('darbi-support', portal))).status).toBe(
    403,
  );
  expect((await fix(rows[0], 'synonym', { ...synonym, means: 'qqqq' })).body.error.code).toBe(
    'synonym-finds-nothing',
  );
  bodyOf(await fix(rows[0], 'synonym', synonym));
  expect((await askAssistant(visitor, unknownJob)).links[0].path).toBe('/jobs/food-scientist');
  expect((await fix(rows[0], 'synonym', synonym)).status).toBe(404);

  bodyOf(await fix(rows[1], 'answer', { question: unknownQuestion, answer: 'تتوفر <b> مجانًا.' }));
  expect(await askAssistant(visitor, 'تتوفر مواقف مظلله')).toMatchObject({
    by: 'guide',
    text: `«${unknownQuestion}»\nتتوفر <b> مجانًا.`,
  });
  expect((await list()).rows).toEqual([]);
});
