import { Button, Typography } from '@strapi/design-system';
import { type ReactElement, useEffect, useRef } from 'react';
import type { SheetReport } from '../../../shared/sheets';
import { DataTable } from '../../kit/parts';
import { Note, Panel } from '../../kit/layout';
import { useWords } from '../../kit/words';

const LISTED = 200;

const WORDS = {
  title: ['3. راجع واستورد', '3. Review and import'],
  counts: [
    'جديد: {added} · معدَّل: {changed} · بلا تغيير: {unchanged} · أخطاء: {wrong}',
    'New: {added} · Changed: {changed} · Unchanged: {unchanged} · Errors: {wrong}',
  ],
  done: ['تم الاستيراد.', 'Imported.'],
  fix: [
    'لم يُحفظ شيء. صحّح الأخطاء في ملفك ثم ارفعه من جديد.',
    'Nothing was saved. Fix the errors in your file, then upload it again.',
  ],
  ready: ['الملف سليم، ولم يُحفظ بعد.', 'The file is sound, and is not saved yet.'],
  same: ['لا جديد في الملف.', 'The file changes nothing.'],
  import: ['استورد', 'Import'],
  ignored: [
    'أعمدة لم نعرفها فتجاهلناها: {columns}',
    'Columns that are not known, and are ignored: {columns}',
  ],
  row: ['الصف', 'Row'],
  column: ['العمود', 'Column'],
  reason: ['السبب', 'Reason'],
  entry: ['السجل', 'Entry'],
  change: ['ما يتغير', 'What changes'],
  new: ['جديد', 'New'],
  published: ['يُنشر', 'Is published'],
  more: ['تظهر أول {listed} من {total}.', 'The first {listed} of {total} are shown.'],
} as const;

function outcomeOf({ written, problems, changes }: SheetReport): 'done' | 'fix' | 'ready' | 'same' {
  if (written) return 'done';
  if (problems.length > 0) return 'fix';
  return changes.length > 0 ? 'ready' : 'same';
}

export function Report({
  name,
  report,
  onImport,
}: {
  name: string;
  report: SheetReport;
  onImport: () => void;
}): ReactElement {
  const t = useWords(WORDS);
  const { added, changed, unchanged, changes, problems, ignoredColumns } = report;
  const outcome = outcomeOf(report);
  // On a laptop the report opens below the screen.
  const verdict = useRef<HTMLSpanElement>(null);
  useEffect(() => void verdict.current?.scrollIntoView({ block: 'center' }), []);
  const rows =
    outcome === 'fix'
      ? problems.map(({ row, column, reason }) => [row, <bdi key="column">{column}</bdi>, reason])
      : changes.map(({ row, title, isNew, columns }) => [
          row,
          <bdi key="title">{title}</bdi>,
          isNew ? t('new') : columns.join(' · ') || t('published'),
        ]);

  return (
    <Panel
      title={t('title')}
      // Left to right, so that the extension stays at its end.
      note={`\u2066${name.replace(/^.*(?=\.)/, '\u2068$&\u2069')}\u2069`}
      action={outcome === 'ready' && <Button onClick={onImport}>{t('import')}</Button>}
    >
      <Typography
        ref={verdict}
        role="alert"
        fontWeight="bold"
        textColor={outcome === 'fix' ? 'danger600' : 'success600'}
      >
        {t(outcome)} {t('counts', { added, changed, unchanged, wrong: problems.length })}
      </Typography>
      {ignoredColumns.length > 0 && (
        <Typography textColor="warning700">
          {t('ignored', { columns: ignoredColumns.join(' · ') })}
        </Typography>
      )}
      {rows.length > 0 && (
        <DataTable
          headers={
            outcome === 'fix' ? [t('row'), t('column'), t('reason')] : [t('row'), t('entry'), t('change')]
          }
        >
          {rows.slice(0, LISTED).map((cells, index) => (
            <tr key={index}>
              {cells.map((cell, at) => (
                <td key={at}>{cell}</td>
              ))}
            </tr>
          ))}
        </DataTable>
      )}
      {rows.length > LISTED && <Note>{t('more', { listed: LISTED, total: rows.length })}</Note>}
    </Panel>
  );
}
