import type { Task } from '../../../commands/task';
import type { Database } from '../../../database/transactions';
import { headingReader } from '../../../domain/sheets/headers';
import { SheetFault } from '../../../domain/sheets/problems';
import { readSheetFile, type Table } from '../../../integrations/files/sheet-reader';
import type { Kind } from '../../../shared/catalogue';
import type { Locale } from '../../../shared/locales';
import type { SheetChange, SheetReport } from '../../../shared/sheets';
import { type Edit, type Plan, planEdits } from '../../catalogue/editing/plan';
import { readStored, valuesOf } from '../../catalogue/editing/stored';
import { compareThenWrite, writePlan } from '../../catalogue/editing/write-plan';
import { layoutOfKind } from '../../catalogue/kinds';
import { sheetFields } from './fields';
import { identifier } from './identify';
import { readRowValues } from './row-values';
import { type SheetRow, toRows } from './rows';

export interface SheetImport {
  kind: Kind;
  publish: boolean;
  dryRun: boolean;
  /** The language of the report. */
  locale: Locale;
}

const NOTHING: SheetReport = {
  written: false,
  added: 0,
  changed: 0,
  unchanged: 0,
  changes: [],
  problems: [],
  ignoredColumns: [],
};

function describeChanges(
  { kind, changes }: Plan,
  rows: Map<string, SheetRow>,
  isStored: (documentId: string) => boolean,
): SheetChange[] {
  const names = new Map(layoutOfKind(kind).columns.map(({ column, name }) => [column, name]));
  const headers = new Map<string, Set<string>>();
  for (const { documentId, locale, stage, columns, links } of changes) {
    const changed = headers.get(documentId) ?? new Set();
    const cells = rows.get(documentId)?.cells;
    for (const name of stage === 'working'
      ? [...Object.keys(columns).map((column) => names.get(column) ?? ''), ...Object.keys(links)]
      : []) {
      const cell = cells?.get(`${locale}.${name}`) ?? cells?.get(name);
      if (cell) changed.add(cell.header);
    }
    headers.set(documentId, changed);
  }
  return [...rows]
    .filter(([documentId]) => headers.has(documentId))
    .map(([documentId, row]) => ({
      row: row.number,
      title: row.titles[0] ?? (row.text('code') || row.text('slug')),
      isNew: !isStored(documentId),
      columns: isStored(documentId) ? [...(headers.get(documentId) ?? [])] : [],
    }));
}

async function compare(
  db: Database,
  table: Table,
  { kind, publish, locale }: SheetImport,
  task: Task,
): Promise<{ plan: Plan; report: SheetReport }> {
  const layout = layoutOfKind(kind);
  const entries = await readStored(db, layout, task);
  const stored = new Map([...entries].map(([documentId, entry]) => [documentId, valuesOf(layout, entry)]));
  const { fields, selfLinks } = await sheetFields(db, kind, locale);
  const readHeading = headingReader(fields);
  const { rows, headerFaults } = toRows(table, readHeading);

  // Every row is identified before any is read, since one may link to a new entry further down.
  const identify = await identifier(db, kind, stored);
  const identified = [];
  for (const row of rows.filter(({ faults }) => faults.length === 0 && headerFaults.length === 0)) {
    const identity = await identify(row);
    if (!stored.has(identity.documentId))
      for (const directory of selfLinks) directory.add({ ...identity, titles: row.titles });
    identified.push({ row, identity });
    await task.advance('Finding entries', identified.length, rows.length);
  }

  const edits: Edit[] = [];
  const sound = new Map<string, SheetRow>();
  for (const [index, { row, identity }] of identified.entries()) {
    const values = await readRowValues(row, identity, stored.get(identity.documentId), {
      kind,
      fields,
      locale,
    });
    await task.advance('Checking rows', index + 1, identified.length);
    if (row.faults.length > 0) continue;
    edits.push({ documentId: identity.documentId, values, publish: publish ? 'entry' : 'nothing' });
    sound.set(identity.documentId, row);
  }

  const plan = await planEdits(db, kind, entries, edits, task);
  const changes = describeChanges(plan, sound, (documentId) => stored.has(documentId));
  const added = changes.filter(({ isNew }) => isNew).length;
  const problems = [...headerFaults, ...rows.flatMap(({ faults }) => faults)].map(({ fault, ...place }) => ({
    ...place,
    reason: fault.explain(locale),
  }));
  const ignoredColumns = table.header.map((text) => text.trim()).filter((text) => text && !readHeading(text));
  return {
    plan,
    report: {
      written: false,
      added,
      changed: changes.length - added,
      unchanged: edits.length - changes.length,
      changes,
      problems,
      ignoredColumns,
    },
  };
}

/** Writes every row or, if anything is wrong, none. */
export async function importSheet(bytes: Buffer, request: SheetImport, task: Task): Promise<SheetReport> {
  const { kind, locale, dryRun } = request;
  let table: Table;
  try {
    table = await readSheetFile(
      bytes,
      headingReader((await sheetFields(strapi.db.connection, kind, locale)).fields),
    );
  } catch (error) {
    if (!(error instanceof SheetFault)) throw error;
    return { ...NOTHING, problems: [{ reason: error.explain(locale) }] };
  }

  if (dryRun) return (await compare(strapi.db.connection, table, request, task)).report;
  const { report } = await compareThenWrite(
    kind,
    (db) => compare(db, table, request, task),
    async (db, { plan, report: { problems } }) =>
      problems.length === 0 ? writePlan(db, plan, task) : undefined,
  );
  return { ...report, written: report.problems.length === 0 };
}
