import { isGarbled } from '../../domain/sheets/cells';
import { SheetFault } from '../../domain/sheets/problems';
import { readDelimited } from './delimited';
import { asUtf8 } from './encoding';
import { type Grid, type Limits, SizeGuard } from './grid';
import { bestHeader, findHeader, type Header, HEADER_WITHIN_ROWS, type ReadHeading } from './header';
import { readWorkbook, type Worksheet } from './xlsx/workbook';

export interface Table extends Header, Pick<Grid, 'hiddenColumns'> {
  /** The one that was read. A text file has none. */
  worksheet?: string;
  /** The hidden ones, and the others that hold anything. */
  ignoredWorksheets: string[];
}

export interface TableSearch {
  readHeading: ReadHeading;
  limits: Limits;
  /** In a tab-separated file, a quotation mark is part of the text. */
  bareQuotes?: boolean;
  /** Of a text file that is not Unicode. */
  encoding?: string;
}

/** What many school systems send when asked for an Excel file. */
const WEB_PAGE = /^\s*<(!doctype|\?xml|html|head|meta|style|div|table)\b/i;

export const isZip = (bytes: Buffer): boolean => bytes.toString('latin1', 0, 4) === 'PK\x03\x04';

/** One heading may be chance, as in a page of notes, so more of them win. Two like worksheets are never chosen between. */
function choose(worksheets: Worksheet[], readHeading: ReadHeading): Worksheet | undefined {
  const scored = worksheets.map((worksheet) => {
    const rows = worksheet.grid?.rows ?? [];
    const { index, score } = bestHeader(rows, readHeading);
    return { worksheet, score, hasRows: index < rows.length - 1 };
  });
  const least = scored.some(({ score }) => score > 1) ? 2 : 1;
  const tables = scored
    .filter(({ score, hasRows }) => score >= least && hasRows)
    .map(({ worksheet }) => worksheet);
  if (tables.length > 1)
    throw new SheetFault(
      'several-sheets',
      '',
      tables.map(({ name }) => name),
    );
  return tables[0] ?? scored.filter(({ score }) => score > 0).sort((a, b) => b.score - a.score)[0]?.worksheet;
}

async function readWorksheets(bytes: Buffer, search: TableSearch): Promise<Worksheet[]> {
  const guard = new SizeGuard(search.limits);
  try {
    if (isZip(bytes)) return await readWorkbook(bytes, guard);
    const text = asUtf8(bytes, search.encoding);
    if (WEB_PAGE.test(text.toString('utf8', 0, 200))) throw new SheetFault('web-page');
    return [{ name: '', grid: readDelimited(text, search.readHeading, guard, search.bareQuotes) }];
  } catch (error) {
    throw error instanceof SheetFault
      ? error
      : new SheetFault('unreadable', '', (error as Error).message.slice(0, 120));
  }
}

function whyNoHeader(worksheets: Worksheet[]): SheetFault {
  const hidden = worksheets.filter(({ grid }) => !grid).map(({ name }) => name);
  if (hidden.length > 0) return new SheetFault('hidden-sheets', '', hidden);
  const top = worksheets.flatMap(({ grid }) => grid?.rows.slice(0, HEADER_WITHIN_ROWS) ?? []);
  const garbled = top.flatMap(({ cells }) => cells).find(isGarbled);
  return garbled ? new SheetFault('lost-letters', garbled) : new SheetFault('no-header');
}

/** The table in an XLSX or text file, whatever its name says. Anything wrong with the whole file throws a SheetFault. */
export async function findTable(bytes: Buffer, search: TableSearch): Promise<Table> {
  const worksheets = await readWorksheets(bytes, search);
  const chosen = choose(worksheets, search.readHeading);
  const header = findHeader(chosen?.grid?.rows ?? [], search.readHeading);
  if (!chosen?.grid || !header) throw whyNoHeader(worksheets);
  return {
    ...header,
    hiddenColumns: chosen.grid.hiddenColumns,
    worksheet: isZip(bytes) ? chosen.name : undefined,
    ignoredWorksheets: worksheets
      .filter((worksheet) => worksheet !== chosen && worksheet.grid?.rows.length !== 0)
      .map(({ name }) => name),
  };
}
