import { adminClient } from '../../support/admin';
import { startPortal } from '../../support/portal';
import { PROGRAMME_HEADER, programmeRows, toCsv, toXlsx, uploadSheet } from '../../support/sheets';
import { type Figure, shown } from '../tools/figure';

const programmes = (count: number, prefix: string) => [PROGRAMME_HEADER, ...programmeRows(count, prefix)];

export async function sheets(): Promise<Figure[]> {
  const portal = await startPortal({ name: 'bench-sheets' });
  const editor = await adminClient(portal);

  async function upload(name: string, bytes): Promise<Figure> {
    const start = performance.now();
    const { added, problems } = await uploadSheet(editor, 'academic-degrees', bytes, { publish: true });
    const outcome = problems[0]?.reason ?? `${added} added`;
    return { name, measured: `${shown((performance.now() - start) / 1000, 1)} s, ${outcome}` };
  }

  try {
    await upload('Warm-up', await toXlsx(programmes(100, 'WARM')));
    return [
      await upload('Sheet of 400 programmes', await toXlsx(programmes(400, 'SMALL'))),
      await upload('Sheet of 4,000 programmes', await toXlsx(programmes(4000, 'LARGE'))),
      await upload('XLSX of 25,000 rows', await toXlsx(programmes(25_000, 'OVER'))),
      await upload('CSV of 25,000 rows', toCsv(programmes(25_000, 'OVER'))),
    ];
  } finally {
    await portal.stop();
  }
}
