import type { ReactNode } from 'react';
import type { SharedMarks } from '@shared/sharing';
import { Badge } from '@/components/ui/Chip';
import { Row } from '@/components/ui/Layout';
import { useTranslation } from '@/components/ui/texts';
import { useFormat } from '@/components/ui/useFormat';
import styles from './Record.module.css';

/** Subjects with their marks. Without a `kind` it does not say whether they are expected or final. */
export function MarkList({
  grade,
  kind,
  average,
  subjects,
}: Pick<SharedMarks, 'average' | 'subjects'> & Partial<SharedMarks>): ReactNode {
  const { t } = useTranslation();
  const format = useFormat();
  return (
    <>
      <Row>
        {grade && <Badge tone="plain">{t(`record.grade.${grade}`)}</Badge>}
        {average !== null && <Badge>{t('record.average', { average: format.number(average) })}</Badge>}
        {average !== null && kind && <Badge tone="amber">{t(`record.marksKind.${kind}`)}</Badge>}
      </Row>
      {subjects.length > 0 && (
        <dl className={styles.marks}>
          {subjects.map(({ slug, title, mark }) => (
            <div key={slug}>
              <dt>{title}</dt>
              <dd>{mark === null ? t('record.noMark') : format.number(mark)}</dd>
            </div>
          ))}
        </dl>
      )}
    </>
  );
}
