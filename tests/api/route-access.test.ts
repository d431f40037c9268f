import { readdirSync } from 'node:fs';
import path from 'node:path';
import { DEFINITIONS } from '@shared/kinds';
import { PAGE_SIZE } from '@shared/limits';
import { type AccessTable, CALLERS, type Cast, type Statuses } from '../support/access';
import { ApiClient } from '../support/api';
import { documentedKinds, documentedRoutes, suggestedRoutes } from '../support/api-docs';
import { createClass, createCounsellor, enrol } from '../support/classes';
import { insidePortal } from '../support/inside-cms';
import { createConsultant, createUser } from '../support/people';
import { sharedPortal } from '../support/portal';

const folder = path.join(__dirname, 'access');
const tables = readdirSync(folder).map((file): [string, AccessTable] => [
  file,
  jest.requireActual(path.join(folder, file)).default,
]);

const OPEN_STAFF_ROUTES = [
  // Public files, and what the admin's own sign-in page needs.
  'GET /',
  'GET /((?!uploads/).+)',
  'GET /uploads/(.*)',
  'GET /admin/:path*',
  'GET /admin/init',
  'GET /admin/project-type',
  'GET /content-manager/preview/script',
  // Ways in for staff, which check a password or a mailed token.
  'POST /admin/login',
  'POST /admin/forgot-password',
  'POST /admin/reset-password',
  'GET /admin/registration-info',
  'POST /admin/register',
];

let registered: string[];

beforeAll(async () => {
  registered = await insidePortal(sharedPortal(), ({ strapi }) =>
    strapi.server
      .listRoutes()
      .flatMap(({ methods, path }) =>
        methods.filter((method) => method !== 'HEAD').map((method) => `${method} ${path}`),
      ),
  );
});

const isPortalRoute = (route: string) => route.includes(' /api/');

async function newCast(): Promise<Cast> {
  const [owner, schoolClass] = [await createUser(), await createClass()];
  await enrol(schoolClass, [owner]);
  const { counsellor } = schoolClass;
  const colleague = await createCounsellor({ schoolId: counsellor.schoolId });
  return { owner, other: await createUser(), consultant: await createConsultant(), counsellor, colleague };
}

test('the table lists every route under /api once, and no other', () => {
  const listed = tables.flatMap(([, table]) => Object.keys(table));
  expect(listed.sort()).toEqual(registered.filter(isPortalRoute).sort());
});

describe('docs/developers/api.md', () => {
  test('has every route under /api and /staff once, and no other', () => {
    expect(documentedRoutes.map(({ route }) => route).sort()).toEqual(
      registered.filter((route) => isPortalRoute(route) || route.includes(' /staff/')).sort(),
    );
    expect(registered).toEqual(expect.arrayContaining(suggestedRoutes));
  });

  test('describes kinds as they are declared', () => {
    expect(documentedKinds.length).toBeGreaterThan(0);
    for (const row of documentedKinds) {
      const { aliases = [], filters = {}, page, pageSize = PAGE_SIZE.default } = DEFINITIONS[row.names[0]];
      expect(row).toEqual({
        names: [row.names[0], ...aliases],
        filters: [...(page ? ['q'] : []), ...Object.keys(filters)],
        pageSize,
      });
    }
  });

  test('says who may call each, as the access table does', () => {
    const whoOf = ({ visitor, other, consultant, counsellor = other }: Statuses) => {
      if (visitor !== 401) return 'anyone';
      if (other >= 400 && counsellor < 400) return 'counsellor';
      return other === 403 && consultant !== 403 && counsellor === 403 ? 'consultant' : 'user';
    };
    const rows = tables.flatMap(([, table]) => Object.entries(table));
    expect(Object.fromEntries(documentedRoutes.map(({ route, who }) => [route, who]))).toMatchObject(
      Object.fromEntries(rows.map(([route, { statuses }]) => [route, whoOf(statuses)])),
    );
  });
});

describe.each(tables)('%s', (_, table) => {
  let shared: Cast;
  beforeAll(async () => void (shared = await newCast()));

  test.each(Object.entries(table))('%s', async (route, row) => {
    const cast = row.ownCast ? await newCast() : shared;
    const { params, query, body, untouched } = { ...row, ...(await row.prepare?.(cast)) };
    const [method, pattern] = route.split(' ');
    const address = pattern.replace(/:(\w+)/g, (_, name) => encodeURIComponent(params[name]));

    const { other } = row.statuses;
    const expected = {
      ...([403, 404].includes(other) && { colleague: other, counsellor: other }),
      ...row.statuses,
    };
    const statuses = {};
    for (const caller of CALLERS.filter((one) => one in expected)) {
      if (caller === 'owner') await untouched?.();
      const reply = await new ApiClient(undefined, cast[caller]?.token).request(method, address, body, {
        query,
      });
      statuses[caller] = reply.status;
      if (caller !== 'consultant' && caller !== 'owner') expect(reply.text).not.toContain(cast.owner.email);
      if (row.statuses.visitor === 401) expect(reply.headers.get('cache-control')).toContain('no-store');
    }
    expect(statuses).toEqual(expected);
  });
});

test('every other route refuses visitors, portal users and consultants', async () => {
  const { owner, consultant, counsellor } = await newCast();
  const staffRoutes = registered.filter((route) => !isPortalRoute(route) && !route.endsWith(' /_health'));
  expect(staffRoutes).toEqual(expect.arrayContaining(['GET /admin/users', ...OPEN_STAFF_ROUTES]));

  const admitted = [];
  for (const route of staffRoutes.filter((route) => !OPEN_STAFF_ROUTES.includes(route))) {
    const [method, pattern] = route.split(' ');
    for (const api of [new ApiClient(), owner.api, consultant.api, counsellor.api]) {
      const { status } = await api.request(method, pattern.replace(/:\w+/g, '1'));
      if (status !== 401) admitted.push(`${route} ${status}`);
    }
  }
  expect([...new Set(admitted)]).toEqual([]);
});
