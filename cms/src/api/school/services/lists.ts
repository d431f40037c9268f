import { pupilsInLines, pupilsInSheet, readListHeading } from '../../../domain/class-list';
import { SheetFault } from '../../../domain/sheets/problems';
import { HEADER_WITHIN_ROWS, scoreOf } from '../../../integrations/files/header';
import { readSheetFile } from '../../../integrations/files/sheet-reader';
import type { ListRow } from '../../../shared/classes';
import { PortalError } from '../../../shared/errors';
import type { Locale } from '../../../shared/locales';
import { MAX_SHEET_ROWS } from '../../../shared/sheets';

/** What Excel's plain "CSV" is on an Arabic Windows. */
const OLDER_ENCODING = 'windows-1256';
/** A whole school's table is smaller. */
const MAX_PASTED_BYTES = 512 * 1024;

const lacksNames = (error: unknown): boolean =>
  error instanceof SheetFault && ['no-header', 'no-name-column'].includes(error.reason);

const readFile = async (bytes: Buffer): Promise<ListRow[]> =>
  pupilsInSheet(await readSheetFile(bytes, readListHeading, OLDER_ENCODING));

/** A table that was pasted with its header is read as its file would be. */
async function readPasted(bytes: Buffer): Promise<ListRow[]> {
  if (bytes.length > MAX_PASTED_BYTES) throw new PortalError('too-large', { maxBytes: MAX_PASTED_BYTES });
  const lines = bytes.toString().split(/\r\n?|\n/);
  if (lines.length > MAX_SHEET_ROWS) throw new SheetFault('too-many-rows');
  const hasHeader = lines
    .slice(0, HEADER_WITHIN_ROWS)
    .map((line) => line.split(/[\t,;]/))
    .some((cells) => cells.length > 1 && scoreOf(cells, readListHeading) > 0);
  try {
    if (hasHeader) return await readFile(bytes);
  } catch (error) {
    if (!lacksNames(error)) throw error;
  }
  return pupilsInLines(lines);
}

/** Keeps nothing, and gives only names and sections: a school's file often has civil numbers and phones too. */
export async function readList(bytes: Buffer, isPasted: boolean, locale: Locale): Promise<ListRow[]> {
  try {
    const rows = await (isPasted ? readPasted(bytes) : readFile(bytes));
    if (rows.length === 0) throw new SheetFault('no-rows');
    return rows;
  } catch (error) {
    if (!(error instanceof SheetFault)) throw error;
    const fault = lacksNames(error) ? new SheetFault('no-name-column') : error;
    throw new PortalError('list-unreadable', { reason: fault.reason, explanation: fault.explain(locale) });
  }
}
