import { parse } from '@/cms/node_modules/csv-parse/dist/cjs/sync.cjs';
import { adminClient } from '../../support/admin';
import type { PortalInfo } from '../../support/portal';
import { downloadSheet, toCsv, uploadSheet } from '../../support/sheets';

/** Copies of the real programmes, with their conditions and links, under new codes. */
export async function multiplyProgrammes(portal: PortalInfo, total: number) {
  const editor = await adminClient(portal, 'admin');
  const sheet = await downloadSheet(editor, 'academic-degrees', { format: 'csv' });
  const [header, ...real]: string[][] = parse(sheet, { bom: true });
  const copies = Array.from({ length: total - real.length }, (_, index) => {
    const copy = Math.floor(index / real.length) + 1;
    return real[index % real.length].map((cell, column) => {
      if (header[column] === 'Code') return `ZZ${1000 + index}`;
      if (header[column] === 'Slug') return `zz${1000 + index}`;
      return header[column].startsWith('Title') && cell ? `${cell} ${copy}` : cell;
    });
  });
  const { problems } = await uploadSheet(editor, 'academic-degrees', toCsv([header, ...copies]), {
    publish: true,
  });
  if (problems.length > 0) throw new Error(problems[0].reason);
}
