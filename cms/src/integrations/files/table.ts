import { readSheet } from 'read-excel-file/node';
import { CommandError } from '../../commands/protocol';
import { keyOf } from '../../domain/sheets/headers';
import { toLatinDigits } from '../../shared/digits';
import type { SourceFile } from './download';
import { findHeader, isFilled, type IsHeading, parseDelimited } from './grid';

export interface TableShape<Column extends string> {
  required: readonly Column[];
  /** Read as empty when absent. */
  optional?: readonly Column[];
  /** In a tab-separated file, a quotation mark is part of the text. */
  bareQuotes?: boolean;
}

export class Row<Column extends string> {
  constructor(
    private readonly file: SourceFile,
    /** Counted from 1, as a spreadsheet shows it. */
    readonly number: number,
    private readonly cells: string[],
    private readonly positions: Record<Column, number>,
  ) {}

  text(column: Column): string {
    const text = (this.cells[this.positions[column]] ?? '').replace(/(?![\t\r\n])\p{Cc}/gu, '').trim();
    if (text.includes('\uFFFD')) this.reject(column, 'UTF-8 text. Save the file as UTF-8');
    return text;
  }

  lines(column: Column): string[] {
    return this.text(column)
      .split(/[\r\n]+/)
      .filter(Boolean);
  }

  matching(column: Column, pattern: RegExp, expected: string): string {
    const text = this.text(column);
    return pattern.test(text) ? text : this.reject(column, expected);
  }

  /** For small figures, where a comma can only be the decimal mark. */
  figure(column: Column, min: number, max: number): number {
    const text = toLatinDigits(this.text(column)).replace(/[,٫]/, '.');
    const value = /^\d+(\.\d+)?(e[+-]?\d+)?$/i.test(text) ? Number(text) : NaN;
    return value >= min && value <= max ? value : this.reject(column, `a number from ${min} to ${max}`);
  }

  reject(column: Column, expected: string): never {
    const value = (this.cells[this.positions[column]] ?? '').slice(0, 60);
    throw new CommandError(
      `${this.file.path}, row ${this.number}: "${column}" is "${value}". Expected ${expected}.`,
    );
  }
}

/** A spreadsheet that saves such a file again puts quotes around some cells. */
const unquote = (cell: string): string =>
  /^"([^"]|"")*"$/.test(cell) ? cell.slice(1, -1).replaceAll('""', '"') : cell;

const BARE_QUOTES = { quote: false, on_record: (cells: string[]) => cells.map(unquote) };

async function readCells(file: SourceFile, isHeading: IsHeading, bareQuotes = false): Promise<string[][]> {
  const bytes = file.read();
  const isWorkbook = /\.xlsx$/i.test(file.path);
  try {
    if (!isWorkbook)
      return parseDelimited(bytes, isHeading, (delimiter) =>
        bareQuotes && delimiter === '\t' ? BARE_QUOTES : {},
      );
    return (await readSheet(bytes)).map((cells) => cells.map((cell) => String(cell ?? '')));
  } catch (error) {
    const expected = isWorkbook ? 'an Excel workbook' : 'a complete table';
    throw new CommandError(`${file.path} is not ${expected}: ${(error as Error).message}`);
  }
}

/** The rows of a CSV, tab-separated or Excel file. Columns are found by their headers, and others are ignored. */
export async function readTable<Column extends string>(
  file: SourceFile,
  shape: TableShape<Column>,
): Promise<Row<Column>[]> {
  const { required, optional = [] } = shape;
  const requiredKeys = required.map(keyOf);
  const isHeading = (text: string): boolean => requiredKeys.includes(keyOf(text));
  const cells = await readCells(file, isHeading, shape.bareQuotes);
  const { index } = findHeader(cells, isHeading);
  const header = (cells[index] ?? []).map(keyOf);
  const missing = required.filter((column) => !header.includes(keyOf(column)));
  if (missing.length > 0)
    throw new CommandError(
      `${file.path} is not the expected file: it has no column ${missing.map((name) => `"${name}"`).join(', ')}. Expected the columns ${required.join(', ')}.`,
    );

  const positions = Object.fromEntries(
    [...required, ...optional].map((column) => [column, header.indexOf(keyOf(column))]),
  ) as Record<Column, number>;
  const needed = Math.max(...required.map((column) => positions[column])) + 1;

  const rows = cells.flatMap((row, at) => {
    if (at <= index || !isFilled(row)) return [];
    if (row.length < needed || isFilled(row.slice(header.length)))
      throw new CommandError(
        `${file.path}, row ${at + 1}: it has ${row.length} cells. Expected ${header.length}, as in the header. The file may be cut short or damaged.`,
      );
    return new Row(file, at + 1, row, positions);
  });
  if (rows.length === 0) throw new CommandError(`${file.path} has a header but no rows.`);
  return rows;
}
