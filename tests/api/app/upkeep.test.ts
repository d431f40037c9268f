import { existsSync, utimesSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { inDatabase } from '../../support/database';
import { insidePortal } from '../../support/inside-cms';
import { createUser } from '../../support/people';
import { sharedPortal } from '../../support/portal';
import { runTimer } from '../../support/timers';

const daysAgo = (days: number) => new Date(Date.now() - days * 86_400_000);

test('old news of posts goes, and nothing personal goes unread', async () => {
  const { id, api, portal } = await createUser();
  const kept = [
    ['post', 89, null],
    ['booking', 400, null],
    ['reply', 400, 5],
    ['guardian', 400, 400],
    ['account', 400, 400],
  ];
  const gone = [['booking', 400, 366], ...Array(600).fill(['post', 91, null])];
  const rowOf =
    (title) =>
    ([kind, sent, read]) => ({
      user_id: id,
      kind,
      path: '/jobs',
      words: JSON.stringify({ ar: { title }, en: { title } }),
      sent_at: daysAgo(sent),
      read_at: read && daysAgo(read),
    });
  await inDatabase(portal, (db) =>
    db.batchInsert('notifications', [...kept.map(rowOf('kept')), ...gone.map(rowOf('gone'))], 100),
  );
  await runTimer(portal, 'oldNotifications');
  expect((await api.get('/api/notifications')).body.data.map(({ title }) => title)).toEqual(
    kept.map(() => 'kept'),
  );
});

test('old traces of mail go, but for those that the desk shows', async () => {
  const { id, portal } = await createUser();
  const rows = [
    { dedupe_key: `old ${id}`, created_at: daysAgo(91) },
    { dedupe_key: null, created_at: daysAgo(91) },
    { dedupe_key: `recent ${id}`, created_at: daysAgo(89) },
    { dedupe_key: `reply ${id} 0`, created_at: daysAgo(91) },
    { dedupe_key: `waiting ${id}`, created_at: daysAgo(91), due_at: daysAgo(-5) },
  ].map((row) => ({ due_at: null, ...row, user_id: id, attempts: 99 }));
  await inDatabase(portal, (db) => db('outgoing_mails').insert(rows));
  await runTimer(portal, 'oldMailTraces');
  const left = await inDatabase(portal, (db) =>
    db('outgoing_mails').where({ user_id: id, attempts: 99 }).orderBy('id').pluck('dedupe_key'),
  );
  expect(left).toEqual(rows.slice(2).map(({ dedupe_key }) => dedupe_key));
});

test('uploads wait in the data folder, and one that a crash left there is removed', async () => {
  const portal = sharedPortal();
  const folder = await insidePortal(portal, () => process.env.TMPDIR);
  expect(folder).toBe(path.join(portal.dataDir, 'tmp'));
  const [left, arriving] = ['left', 'arriving'].map((name) => path.join(folder, name));
  for (const file of [left, arriving]) writeFileSync(file, 'x');
  utimesSync(left, daysAgo(1), daysAgo(1));
  await runTimer(portal, 'abandonedUploads');
  expect([left, arriving].map((file) => existsSync(file))).toEqual([false, true]);
  await runTimer(portal, 'abandonedUploads', { secondsLater: 2 * 60 * 60 });
  expect(existsSync(arriving)).toBe(false);
});

test.each([
  ['up_users', 'account_type'],
  ['scale_attempts', 'created_at'],
])('%s has an index on %s', async (table, column) => {
  const indexes = await insidePortal(
    sharedPortal(),
    ({ strapi }, table) => strapi.db.dialect.schemaInspector.getIndexes(table),
    table,
  );
  expect(indexes.map(({ columns }) => columns)).toContainEqual([column]);
});
