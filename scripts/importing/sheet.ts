import { readFile, stat } from 'node:fs/promises';
import { SheetFault } from '../../cms/src/domain/sheets/problems';
import { MAX_BYTES } from '../../cms/src/shared/limits';
import type { SheetReport } from '../../cms/src/shared/sheets';
import { withCms } from '../portal/channel';
import { Failure } from '../setup/tasks.cjs';
import { withProgressBar } from './progress';

const LISTED_CHANGES = 20;

export async function importSheet(
  kind: string,
  file: string,
  options: { publish: boolean; dryRun: boolean },
): Promise<SheetReport> {
  const found = await stat(file).catch(() => undefined);
  if (!found?.isFile()) throw new Failure(`There is no file ${file}. Expected an XLSX or CSV file.`);
  if (found.size > MAX_BYTES.sheet) throw new Failure(new SheetFault('too-large').explain('en'));
  const base64 = await readFile(file, 'base64');
  return withCms((send) =>
    withProgressBar((show) => send('import-sheet', { kind, base64, locale: 'en', ...options }, show)),
  );
}

export function describeSheet({
  written,
  added,
  changed,
  unchanged,
  changes,
  problems,
  ignoredColumns,
}: SheetReport): string {
  const more = changes.length - LISTED_CHANGES;
  return [
    ...changes
      .slice(0, LISTED_CHANGES)
      .map(
        ({ row, title, isNew, columns }) =>
          `Row ${row}, ${title}: ${isNew ? 'new' : columns.join(', ') || 'published'}`,
      ),
    more > 0 && `… and ${more} more`,
    ignoredColumns.length > 0 && `Columns that are not known, and were ignored: ${ignoredColumns.join(', ')}`,
    ...problems.map(({ row, column, reason }) =>
      ['✗', row && `Row ${row}${column ? `, "${column}"` : ''}:`, reason].filter(Boolean).join(' '),
    ),
    `${added} new, ${changed} changed, ${unchanged} unchanged, ${problems.length} wrong.${written ? '' : ' Nothing was written.'}`,
  ]
    .filter(Boolean)
    .join('\n');
}
