import { SheetFault } from '../../domain/sheets/problems';
import { MAX_BYTES } from '../../shared/limits';
import { MAX_SHEET_ROWS } from '../../shared/sheets';
import { findTable, type Table } from './find-table';
import { HEADER_WITHIN_ROWS, type ReadHeading } from './header';

/** Several times what 20,000 wide rows come to. */
const LIMITS = {
  rows: MAX_SHEET_ROWS + HEADER_WITHIN_ROWS,
  characters: 48_000_000,
  unpackedBytes: 96 * 1024 * 1024,
};

/**
 * An upload. Anything wrong with the file as a whole throws a SheetFault. Text that is not Unicode is refused, unless
 * the caller names its encoding, and so shows what was read before it is kept.
 */
export async function readSheetFile(
  bytes: Buffer,
  readHeading: ReadHeading,
  encoding?: string,
): Promise<Table> {
  if (bytes.length > MAX_BYTES.sheet) throw new SheetFault('too-large');
  const table = await findTable(bytes, { readHeading, limits: LIMITS, encoding });
  if (table.rows.length > MAX_SHEET_ROWS) throw new SheetFault('too-many-rows');
  return table;
}
