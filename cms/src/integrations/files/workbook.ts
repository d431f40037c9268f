import { unzipSync } from 'fflate';
import readWorkbook from 'read-excel-file/node';
import { SheetFault } from '../../domain/sheets/problems';
import { findHeader, isFilled, type IsHeading } from './grid';

/** Several times what 20,000 wide rows unpack to. */
const MAX_UNPACKED_BYTES = 96 * 1024 * 1024;

/** Each worksheet's XML, in order. Counting rows there takes a fraction of the time that parsing them would. */
function unpackWithinLimits(bytes: Buffer, maxRows: number): string[] {
  let unpacked = 0;
  const files = unzipSync(bytes, {
    filter({ name, originalSize }) {
      if ((unpacked += originalSize) > MAX_UNPACKED_BYTES) throw new SheetFault('too-many-rows');
      return /worksheets\/[^/]+\.xml$/.test(name);
    },
  });
  const sheets = Object.entries(files)
    .sort(([a], [b]) => a.localeCompare(b, 'en', { numeric: true }))
    .map(([, xml]) => Buffer.from(xml).toString('latin1'));
  const filledRows = (xml: string): number =>
    xml.split('</row>').filter((row) => /<\/(v|is)>/.test(row)).length;
  if (sheets.some((xml) => filledRows(xml) > maxRows)) throw new SheetFault('too-many-rows');
  return sheets;
}

const columnIndex = (letters: string): number =>
  [...letters].reduce((number, letter) => number * 26 + letter.charCodeAt(0) - 64, 0) - 1;

/** The reader gives a failed formula as an empty cell, which would empty its field. */
function markErrorCells(cells: string[][], xml = ''): void {
  for (const [, letters = '', number] of xml.matchAll(/<c (?=[^>]*\bt="e")[^>]*\br="([A-Z]+)(\d+)"/g)) {
    const row = cells[Number(number) - 1];
    if (row) row[columnIndex(letters)] = '#N/A';
  }
}

/** A cell merged down a column shows its value in every row, but stores it in the first alone. */
function fillMergedCells(cells: string[][], xml = ''): void {
  for (const [, letters = '', from, to] of xml.matchAll(/<mergeCell ref="([A-Z]+)(\d+):\1(\d+)"/g)) {
    const column = columnIndex(letters);
    const [first, ...rest] = cells.slice(Number(from) - 1, Number(to));
    for (const row of rest.filter(isFilled)) row[column] = first?.[column] ?? '';
  }
}

/** The cells of the worksheet with the best header, as an editor sees them. */
export async function readWorksheet(
  bytes: Buffer,
  isHeading: IsHeading,
  maxRows: number,
): Promise<string[][]> {
  const xml = unpackWithinLimits(bytes, maxRows);
  const sheets = (await readWorkbook(bytes)).map(({ sheet, data }, index) => {
    const cells = data.map((row) =>
      row.map((cell) => (cell instanceof Date ? cell.toISOString().slice(0, 10) : String(cell ?? ''))),
    );
    markErrorCells(cells, xml[index]);
    fillMergedCells(cells, xml[index]);
    return { name: sheet, cells, score: findHeader(cells, isHeading).score };
  });
  const best = Math.max(...sheets.map(({ score }) => score));
  const fitting = sheets.filter(({ score }) => score === best);
  if (best > 1 && fitting.length > 1)
    throw new SheetFault(
      'several-sheets',
      '',
      fitting.map(({ name }) => name),
    );
  return fitting[0]?.cells ?? [];
}
