// What cms/src/platform/strapi relies on. After an upgrade of Strapi or Knex, a failure here names the file to look at.
import { adminClient } from '../../support/admin';
import { insidePortal } from '../../support/inside-cms';
import { linksIn, waitForMail } from '../../support/inbox';
import { createUser } from '../../support/people';
import { sharedPortal } from '../../support/portal';
import { createStaff } from '../../support/staff';

const inside = (work: Parameters<typeof insidePortal>[1], input?: unknown) =>
  insidePortal(sharedPortal(), work, input);

test('failed-commits: a transaction whose COMMIT fails is not answered as saved', async () => {
  const outcome = await inside(({ load }) =>
    load('platform/database/transactions')
      .inTransaction((db) => db.raw('rollback'))
      .then(() => 'saved', String),
  );
  expect(outcome).toMatch(/cannot commit/);
});

test('start-and-stop: Strapi boots and stops through the methods that are wrapped', async () => {
  const { steps, onSignal } = await inside(async ({ strapi }) => {
    const steps = [];
    await strapi.load.call({ register() {}, bootstrap: () => steps.push('bootstrap') });
    return { steps, onSignal: process.listeners('SIGTERM').join() };
  });
  expect(steps).toEqual(['bootstrap']);
  expect(onSignal).toContain('await strapi.destroy()');
});

test('session-account: it agrees with Strapi on a live session, an expired one and an ended one', async () => {
  const { id } = await createUser();
  const verdicts = await inside(async ({ strapi, load }, userId) => {
    const { startSession, sessionIdOf } = load('platform/users/sessions');
    const sessionId = sessionIdOf(await startSession(userId));
    const both = async () => [
      (await load('platform/strapi/session-account').userOfSession(userId, sessionId))?.id,
      await strapi.sessionManager('users-permissions').isSessionActive(sessionId),
    ];
    const live = await both();
    const data = { expiresAt: new Date(Date.now() - 1000) };
    await strapi.db.query('admin::session').updateMany({ where: { sessionId }, data });
    return [live, await both(), await both()].map(([found, active]) => [found ?? null, active]);
  }, id);
  expect(verdicts).toEqual([
    [id, true],
    [null, false],
    [null, false],
  ]);
});

describe('routes', () => {
  test('no stock route is left under /api, nor the form for a first administrator', async () => {
    const paths = await inside(({ strapi }) => strapi.server.listRoutes().map(({ path }) => path));
    expect(paths).toEqual(expect.arrayContaining(['/admin/register', '/api/users/me', '/staff/overview']));
    const stock = /register-admin|^\/api\/(upload|i18n|email|content-type-builder|users-permissions)/;
    expect(paths.filter((path) => stock.test(path))).toEqual([]);
  });

  test("a plugin's public routes go under any name, and a bare list of routes stops the start", async () => {
    const outcome = await inside(({ load }) => {
      const close = (routes) => {
        load('platform/strapi/routes').closeStockRoutes({ extra: { routes } });
        return Object.keys(routes);
      };
      const left = close({
        admin: { type: 'admin' },
        'content-api': {},
        feed: { type: 'content-api' },
        made: () => ({ type: 'content-api' }),
      });
      try {
        return { left, list: close([{ path: '/feed' }]) };
      } catch (error) {
        return { left, list: error.message };
      }
    });
    expect(outcome).toEqual({ left: ['admin'], list: expect.stringContaining('The plugin extra') });
  });

  test('the handlers that editing tells apart keep their names', async () => {
    const handlers = await inside(({ strapi }) =>
      strapi.plugin('content-manager').routes.admin.routes.map(({ handler }) => handler),
    );
    const named = ['findOne', 'create', 'clone', 'update', 'publish', 'bulkDelete'];
    expect(handlers).toEqual(
      expect.arrayContaining([
        ...named.map((name) => `collection-types.${name}`),
        ...['find', 'createOrUpdate'].map((name) => `single-types.${name}`),
      ]),
    );
  });
});

test('rights: a role has what the code grants, and a Super Admin is held back', async () => {
  const statuses = async (role: 'editor' | 'admin') => {
    const { api } = await adminClient(sharedPortal(), role);
    const paths = ['api::job.job', 'plugin::users-permissions.user', 'api::inquiry.inquiry'].map(
      (uid) => `/content-manager/collection-types/${uid}?pageSize=1`,
    );
    const replies = await Promise.all(
      [...paths, '/staff/sheets', '/staff/consultants'].map((to) => api.get(to)),
    );
    return replies.map(({ status }) => status);
  };
  expect(await statuses('editor')).toEqual([200, 403, 403, 200, 403]);
  expect(await statuses('admin')).toEqual([200, 200, 403, 200, 200]);
});

test("views: the users' form locks what staff may not change", async () => {
  const { api } = await adminClient(sharedPortal(), 'admin');
  const { body } = await api.get(
    '/content-manager/content-types/plugin::users-permissions.user/configuration',
  );
  const { settings, metadatas } = body.data.contentType;
  expect(settings.pageSize).toBe(20);
  expect([metadatas.firstname.edit.editable, metadatas.email.edit.editable]).toEqual([true, false]);
});

test("staff: an invitation opens Strapi's form, and a reset link goes through the outbox to the admin", async () => {
  const { api, email } = await createStaff('darbi-support');
  const { page, admin } = await inside(
    async ({ load }, email) => ({
      page: await load('platform/strapi/staff').inviteStaff(email, 'darbi-support'),
      admin: load('platform/http/addresses').adminUrl(''),
    }),
    email,
  );
  expect((await api.get(page.replace('/auth/register', '/admin/registration-info'))).body.data.email).toBe(
    email,
  );

  await api.post('/admin/forgot-password', { email });
  const links = linksIn(await waitForMail(email)).map((link) => link.replace(/\?.*/, ''));
  expect(links).toContain(`${admin}/auth/reset-password`);
});

test('languages: both have their own names', async () => {
  const { body } = await (await adminClient()).api.get('/i18n/locales');
  expect(body.map(({ name }) => name).sort()).toEqual(['English (en)', 'العربية (ar)']);
});

test('users-table and store: their statements run', async () => {
  const { id } = await createUser();
  const outcome = await inside(async ({ strapi, load }, id) => {
    const db = strapi.db.connection;
    const { ACTIVE_USERS, holdUser } = load('platform/strapi/users-table');
    const counter = load('platform/strapi/store').counter('darbi_test');
    await counter.create();
    const counted = [await counter.addOne(), await counter.read()];
    await db('strapi_core_store_settings').where({ key: 'darbi_test' }).delete();
    return {
      counted,
      held: [await holdUser(db, { id }), await holdUser(db, { id: 0 })],
      active: await db.raw(`select id from ${ACTIVE_USERS} and id = ?`, [id]),
      plan: JSON.stringify(
        await db.raw("explain query plan select * from strapi_sessions where session_id = ''"),
      ),
    };
  }, id);
  expect(outcome).toEqual({
    counted: [1, 1],
    held: [true, false],
    active: [{ id }],
    plan: expect.stringContaining('USING INDEX'),
  });
});

test('layout and media: links and files are read as the Query Engine reads them', async () => {
  const { ours, theirs } = await inside(async ({ strapi, load }) => {
    const db = strapi.db.connection;
    const { layoutOf } = load('platform/strapi/layout');
    const withLinks = layoutOf('api::job.job');
    const link = withLinks.links.find(({ single }) => !single);
    const source = (await db(link.table).first())[link.sourceColumn];
    const withFiles = layoutOf('api::resource.document');
    const [file] = await load('platform/strapi/media').selectFiles(
      db(`${withFiles.table} as source`),
      withFiles.uid,
    );

    const populated = async (uid, id, field) =>
      (await strapi.db.query(uid).findOne({ where: { id }, populate: [field] }))[field];
    const { url, size } = await populated(withFiles.uid, file.row, file.field);
    return {
      ours: [
        await db(link.table)
          .where(link.sourceColumn, source)
          .orderBy(link.orderColumn)
          .pluck(link.targetColumn),
        file.url,
        file.kilobytes,
      ],
      theirs: [(await populated(withLinks.uid, source, link.name)).map(({ id }) => id), url, size],
    };
  });
  expect(ours[1]).toMatch(/^\/uploads\//);
  expect(ours).toEqual(theirs);
});

test("copy: Strapi's tables are described with their links, and a backup keeps none of their keys", async () => {
  const { links, keys } = await inside(async ({ strapi, load }) => {
    const tables = await load('platform/strapi/copy/tables').describeTables(strapi.db);
    const { withoutKeys } = load('platform/strapi/copy/keys');
    const keys = {};
    for (const { name: table, columns } of tables.filter(({ name }) => /^(strapi|admin|up)_/.test(name))) {
      for (const { name } of columns.filter(({ name }) => /(token|secret|_key|session_id)$/.test(name)))
        keys[`${table}.${name}`] = withoutKeys(table, { [name]: 'kept' })?.[name] === 'kept';
    }
    return { keys, links: tables.find(({ name }) => name === 'up_users_role_lnk').foreignKeys.length };
  });
  expect(links).toBe(2);
  expect(Object.keys(keys)).toContain('admin_users.registration_token');
  // A pupil's sign-in name, and a hash that is kept as a password's is. Neither lets its reader in.
  expect(Object.keys(keys).filter((key) => keys[key])).toEqual([
    'up_users.sign_in_key',
    'up_users.recovery_key',
  ]);
});
