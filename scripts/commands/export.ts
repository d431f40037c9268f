import { writeFile } from 'node:fs/promises';
import path from 'node:path';
import { SHEET_FORMATS } from '../../cms/src/shared/sheets';
import { withCms } from '../portal/channel';
import { Failure } from '../setup/tasks.cjs';
import { commandLine, fromCaller } from '../setup/caller';
import { FLAG, readArguments } from './arguments';

const OPTIONS = { arabic: FLAG, template: FLAG };

const USAGE = `Usage: ${commandLine('export')} KIND FILE

KIND is an API name, such as jobs or academic-degrees. FILE ends in .xlsx or .csv.

  --arabic     Headers, choices and linked names in Arabic
  --template   The header alone`;

export async function exportCommand(args: string[]): Promise<void> {
  const { positionals, values } = readArguments(args, { usage: USAGE, options: OPTIONS, mostWords: 2 });
  const [kind, file = ''] = positionals;
  const format = SHEET_FORMATS.find((name) => path.extname(file).toLowerCase() === `.${name}`);
  if (!kind || !format) throw new Failure(USAGE);

  const locale = values.arabic ? 'ar' : 'en';
  const { base64 } = await withCms((send) =>
    send('export-sheet', { kind, format, locale, template: values.template }),
  );
  await writeFile(fromCaller(file), base64, 'base64').catch((error: Error) => {
    throw new Failure(`Cannot write ${file}: ${error.message}`);
  });
  console.log(`Wrote ${file}`);
}
