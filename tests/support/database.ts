import { createRequire } from 'node:module';
import path from 'node:path';
import { fromRoot } from '../../scripts/setup/stamps.cjs';
import type { PortalInfo } from './portal';

const knex = createRequire(fromRoot('cms/package.json'))('knex');

/** Reaches past the API, to move a stored time or to count rows. `work` gets Knex. */
export async function inDatabase(portal: Pick<PortalInfo, 'dataDir' | 'databaseUrl'>, work) {
  const db = knex(
    portal.databaseUrl
      ? { client: 'pg', connection: portal.databaseUrl }
      : {
          client: 'better-sqlite3',
          useNullAsDefault: true,
          connection: { filename: path.join(portal.dataDir, 'darbi.sqlite') },
        },
  );
  try {
    return await work(db);
  } finally {
    await db.destroy();
  }
}
