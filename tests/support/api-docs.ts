import { readFileSync } from 'node:fs';
import { fromRoot } from '../../scripts/setup/stamps.cjs';
import { PUBLIC_KINDS } from './kinds';

const tables = readFileSync(fromRoot('docs/developers/api.md'), 'utf8')
  .split('\n\n')
  .filter((block) => block.startsWith('|'))
  .map((table) => table.split('\n').map((row) => row.split('|').slice(1)));

/** The cells of every table whose first heading starts so. */
const rowsUnder = (heading: string) =>
  tables.filter(([[first]]) => first.trim().startsWith(heading)).flatMap((table) => table.slice(2));

const routesIn = (cell = '') =>
  [...cell.matchAll(/`(GET|POST|PUT|DELETE) (\/[^`?]+)/g)].map(
    ([, method, path]) => `${method} ${path.startsWith('/staff/') ? '' : '/api'}${path}`,
  );

/** What docs/developers/api.md lists, as `'GET /api/route/:name'` and who may call it. */
export const documentedRoutes = [
  ...rowsUnder('Route').flatMap(([cell, who]) => routesIn(cell).map((route) => ({ route, who: who.trim() }))),
  // It describes the routes of all kinds at once.
  ...PUBLIC_KINDS.flatMap(({ name }) => [`GET /api/${name}`, `GET /api/${name}/:slug`]).map((route) => ({
    route,
    who: 'anyone',
  })),
];

const codeIn = (text: string) => [...text.matchAll(/`(.+?)`/g)].map(([, name]) => name);

/** Its table of kinds. */
export const documentedKinds = rowsUnder('Kind').flatMap(([kinds, filters, size]) =>
  kinds.split(';').map((names) => ({
    names: codeIn(names),
    filters: codeIn(filters),
    pageSize: parseInt(size.replace(',000', '000')),
  })),
);

/** The routes of its last table, which goes from a job to a route. */
export const suggestedRoutes = tables.at(-1).flatMap(([, cell]) => routesIn(cell));
