import { type Options, parse } from 'csv-parse/sync';

/** Titles and notes may stand above the header. */
export const HEADER_WITHIN_ROWS = 40;
const DELIMITERS = [',', ';', '\t', '|'] as const;

export type IsHeading = (text: string) => unknown;

export const isFilled = (cells: string[]): boolean => cells.some((cell) => cell.trim());

/** The first of the rows that name the most columns, and how many it names. */
export function findHeader(rows: string[][], isHeading: IsHeading): { index: number; score: number } {
  const scores = rows.slice(0, HEADER_WITHIN_ROWS).map((cells) => cells.filter(isHeading).length);
  const score = Math.max(0, ...scores);
  return { index: scores.indexOf(score), score };
}

/** Splits a text file at the delimiter that gives it the best header. `optionsFor` adds what one kind of file needs. */
export function parseDelimited(
  file: Buffer | string,
  isHeading: IsHeading,
  optionsFor: (delimiter: string) => Options,
): string[][] {
  const rowsWith = (delimiter: string, extent?: Options): string[][] =>
    parse(file, {
      bom: true,
      delimiter,
      record_delimiter: ['\r\n', '\n', '\r'],
      relax_quotes: true,
      relax_column_count: true,
      ...optionsFor(delimiter),
      ...extent,
    });
  const top = { to: HEADER_WITHIN_ROWS, skip_records_with_error: true };
  const scores = DELIMITERS.map((delimiter) => findHeader(rowsWith(delimiter, top), isHeading).score);
  return rowsWith(DELIMITERS[scores.indexOf(Math.max(...scores))] ?? DELIMITERS[0]);
}
