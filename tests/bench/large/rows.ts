import { createRequire } from 'node:module';
import path from 'node:path';
import { fromRoot } from '../../../scripts/setup/stamps.cjs';

const Database = createRequire(fromRoot('cms/package.json'))('better-sqlite3');

/** A stopped portal's database, through the driver itself: Knex would take minutes over a million rows. */
export function openRows(dataDir: string) {
  const db = new Database(path.join(dataDir, 'darbi.sqlite'));
  const all = (query: string) => db.prepare(query).all();

  /** Adds rows like the table's newest, or the newest that fits `where`, with `changes`. Gives their ids. */
  function copy(table: string, count: number, changes: (index: number) => object, where = 'true'): number[] {
    const [model] = all(`select * from ${table} where ${where} order by id desc limit 1`);
    if (!model) throw new Error(`There is no row in ${table} to copy.`);
    delete model.id;
    const columns = Object.keys(model);
    const insert = db.prepare(
      `insert into ${table} (${columns.map((name) => `"${name}"`)}) values (${columns.map(() => '?')})`,
    );
    const [{ last }] = all(`select max(id) as last from ${table}`);
    return db.transaction(() =>
      Array.from({ length: count }, (_, index) => {
        const row = { document_id: `c${String(last + index).padStart(23, '0')}`, ...changes(index) };
        return Number(insert.run(columns.map((name) => (name in row ? row : model)[name])).lastInsertRowid);
      }),
    )();
  }
  return { all, copy, close: () => db.close() };
}

export type Rows = ReturnType<typeof openRows>;
