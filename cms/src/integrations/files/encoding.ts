import { isUtf8 } from 'node:buffer';
import { SheetFault } from '../../domain/sheets/problems';

/** Excel's "Unicode Text" is UTF-16 with a mark. */
const MARKED: Record<string, string | undefined> = { fffe: 'utf-16le', feff: 'utf-16be' };
/** Both an XLS file and an XLSX file with a password begin so. */
const OFFICE_CONTAINER = 'd0cf11e0';

/** A text file in UTF-8. One that is not Unicode is refused, unless `otherwise` names its encoding. */
export function asUtf8(bytes: Buffer, otherwise?: string): Buffer {
  if (bytes.toString('hex', 0, 4) === OFFICE_CONTAINER) throw new SheetFault('old-or-locked');
  const marked = MARKED[bytes.toString('hex', 0, 2)];
  // No spreadsheet writes a NUL into other text.
  if (!marked && bytes.includes(0)) throw new SheetFault('not-utf-8');
  if (!marked && isUtf8(bytes)) return bytes;
  const encoding = marked ?? otherwise;
  if (!encoding) throw new SheetFault('not-utf-8');
  return Buffer.from(new TextDecoder(encoding).decode(bytes));
}
