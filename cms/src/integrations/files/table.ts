import { cleanCell, numberOf } from '../../domain/sheets/cells';
import { keyOf } from '../../domain/sheets/headers';
import { SheetFault } from '../../domain/sheets/problems';
import { CommandError } from '../../shared/command-error';
import type { SourceFile } from './download';
import { findTable, isZip, type Table } from './find-table';
import { type CellMark, type GridRow, isFilled } from './grid';

/** Several times the largest official file. */
const LIMITS = { rows: 1_000_000, characters: 400_000_000, unpackedBytes: 600 * 1024 * 1024 };

export interface TableShape<Column extends string> {
  required: readonly Column[];
  /** Read as empty when absent. */
  optional?: readonly Column[];
  /** What it means when this column alone is absent. */
  whenAbsent?: Partial<Record<string, string>>;
  /** In a tab-separated file, a quotation mark is part of the text. */
  bareQuotes?: boolean;
  /** Hears of worksheets that were left out. */
  note?: (text: string) => void;
}

const INSTEAD_OF = {
  date: 'a value that Excel has not turned into a date',
  error: "a value, not a formula's error",
  'no-result': 'a value, not a formula with no result. Open the file in Excel and save it',
};

export class Row<Column extends string> {
  constructor(
    private readonly file: SourceFile,
    private readonly row: GridRow,
    private readonly positions: Record<Column, number>,
  ) {}

  /** Counted from 1, as a spreadsheet shows it. */
  get number(): number {
    return this.row.number;
  }

  text(column: Column): string {
    const text = cleanCell(this.row.cells[this.positions[column]] ?? '');
    if (text.includes('\uFFFD')) this.reject(column, 'UTF-8 text. Save the file as UTF-8');
    const mark: CellMark | undefined = this.row.marks?.[this.positions[column]];
    if (mark && mark !== 'merged') this.reject(column, INSTEAD_OF[mark]);
    return text;
  }

  lines(column: Column): string[] {
    return this.text(column).split('\n').filter(Boolean);
  }

  matching(column: Column, pattern: RegExp, expected: string): string {
    const text = this.text(column);
    return pattern.test(text) ? text : this.reject(column, expected);
  }

  /** For small figures, where a comma can only be the decimal mark. */
  figure(column: Column, min: number, max: number): number {
    const value = numberOf(this.text(column));
    return value >= min && value <= max ? value : this.reject(column, `a number from ${min} to ${max}`);
  }

  reject(column: Column, expected: string): never {
    const value = (this.row.cells[this.positions[column]] ?? '').slice(0, 60);
    throw new CommandError(
      `${this.file.path}, row ${this.number}: "${column}" is "${value}". Expected ${expected}.`,
    );
  }
}

/** Undefined when the file has none of the columns. */
async function tableIn(file: SourceFile, shape: TableShape<string>): Promise<Table | undefined> {
  const bytes = file.read();
  const isWorkbook = /\.xlsx$/i.test(file.path);
  if (isWorkbook && !isZip(bytes)) throw new CommandError(`${file.path} is not an Excel workbook.`);
  const headings = new Map(shape.required.map((field) => [keyOf(field), { field }]));
  const readHeading = (text: string) => headings.get(keyOf(text));
  try {
    // Stray bytes are refused by their row, and only in a column that is read.
    const search = { readHeading, limits: LIMITS, bareQuotes: shape.bareQuotes, encoding: 'utf-8' };
    return await findTable(bytes, search);
  } catch (error) {
    if (!(error instanceof SheetFault)) throw error;
    if (error.reason === 'no-header') return undefined;
    if (error.reason === 'too-many-rows') throw new CommandError(`${file.path} has too many rows.`);
    if (error.reason !== 'unreadable') throw new CommandError(`${file.path}: ${error.explain('en')}`);
    const expected = isWorkbook ? 'an Excel workbook' : 'a complete table';
    throw new CommandError(`${file.path} is not ${expected}: ${error.detail}`);
  }
}

/** The rows of a CSV, tab-separated or Excel file. Columns are found by their headers, and others are ignored. */
export async function readTable<Column extends string>(
  file: SourceFile,
  shape: TableShape<Column>,
): Promise<Row<Column>[]> {
  const { required, optional = [] } = shape;
  const table = await tableIn(file, shape);
  const header = table?.header.map(keyOf) ?? [];
  const missing = required.filter((column) => !header.includes(keyOf(column)));
  const cause = missing.length === 1 && shape.whenAbsent?.[missing.join()];
  if (cause) throw new CommandError(`${file.path} has no column "${missing.join()}". ${cause}`);
  if (!table || missing.length > 0)
    throw new CommandError(
      `${file.path} is not the expected file: it has no column ${missing.map((name) => `"${name}"`).join(', ')}. Expected the columns ${required.join(', ')}.`,
    );

  const positions = Object.fromEntries(
    [...required, ...optional].map((column) => [column, header.indexOf(keyOf(column))]),
  ) as Record<Column, number>;
  const needed = Math.max(...required.map((column) => positions[column])) + 1;

  if (table.ignoredWorksheets.length > 0)
    shape.note?.(
      `${file.path}: the worksheet "${table.worksheet}" was read, and not ${table.ignoredWorksheets.map((name) => `"${name}"`).join(', ')}.`,
    );

  // Rows that a filter hides are read too: they are part of the publisher's data.
  const rows = table.rows.map((row) => {
    const { number, cells } = row;
    const isShort = table.worksheet === undefined && cells.length < needed;
    if (isShort || isFilled(cells.slice(header.length)))
      throw new CommandError(
        `${file.path}, row ${number}: it has ${cells.length} cells. Expected ${header.length}, as in the header. The file may be cut short or damaged.`,
      );
    return new Row(file, row, positions);
  });
  if (rows.length === 0) throw new CommandError(`${file.path} has a header but no rows.`);
  return rows;
}
