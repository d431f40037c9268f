import { SheetFault } from '../../domain/sheets/problems';
import { MAX_BYTES } from '../../shared/limits';
import { MAX_SHEET_ROWS } from '../../shared/sheets';
import { findHeader, HEADER_WITHIN_ROWS, isFilled, type IsHeading, parseDelimited } from './grid';
import { readWorksheet } from './workbook';

export interface Table {
  header: string[];
  headerRow: number;
  /** Without the empty ones. */
  rows: { number: number; cells: string[] }[];
  /** Only in text can a stray delimiter push cells out of their columns. */
  isText: boolean;
}

const MOST_FILLED_ROWS = MAX_SHEET_ROWS + HEADER_WITHIN_ROWS;

function decode(bytes: Buffer): string {
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    throw new SheetFault('not-utf-8');
  }
}

function readCsv(text: string, isHeading: IsHeading): string[][] {
  // No spreadsheet writes a NUL into a CSV file.
  if (text.includes('\0')) throw new SheetFault('not-utf-8');
  return parseDelimited(text, isHeading, () => {
    let [filled, all] = [0, 0];
    return {
      ltrim: true,
      on_record(cells: string[]) {
        if ((isFilled(cells) && ++filled > MOST_FILLED_ROWS) || ++all > 5 * MOST_FILLED_ROWS)
          throw new SheetFault('too-many-rows');
        return cells;
      },
    };
  });
}

/** An XLSX or CSV file, whatever its name says. Anything wrong with the file as a whole throws a SheetFault. */
export async function readSheetFile(bytes: Buffer, isHeading: IsHeading): Promise<Table> {
  if (bytes.length > MAX_BYTES.sheet) throw new SheetFault('too-large');
  const isText = bytes.toString('latin1', 0, 4) !== 'PK\x03\x04';
  let cells: string[][];
  try {
    cells = isText
      ? readCsv(decode(bytes), isHeading)
      : await readWorksheet(bytes, isHeading, MOST_FILLED_ROWS);
  } catch (error) {
    throw error instanceof SheetFault
      ? error
      : new SheetFault('unreadable', '', (error as Error).message.slice(0, 120));
  }

  const { index, score } = findHeader(cells, isHeading);
  const header = cells[index] ?? [];
  if (score === 0) throw new SheetFault('no-header');
  const rows = cells
    .map((row, at) => ({ number: at + 1, cells: row }))
    .slice(index + 1)
    // A header comes again where two exports were pasted together.
    .filter((row) => isFilled(row.cells) && !header.every((text, at) => text === row.cells[at]));
  if (rows.length > MAX_SHEET_ROWS) throw new SheetFault('too-many-rows');
  return { header, headerRow: index + 1, rows, isText };
}
