import { NotebookPen } from 'lucide';
import type { ReactNode } from 'react';
import { averageOf, type Situation } from '@shared/pupil-record';
import { ButtonLink } from '@/components/ui/Button';
import { Row, Section, SmallPrint } from '@/components/ui/Layout';
import { useTranslation } from '@/components/ui/texts';
import { paths } from '@/services/paths';
import { MarkList } from './MarkList';

/** The record at a glance, with no audience, since others may see the screen. Its page needs the `record` namespace. */
export function RecordPanel({ situation: { record, grade, isAdult } }: { situation: Situation }): ReactNode {
  const { t } = useTranslation('record');
  const intro = record ? undefined : t(isAdult ? 'panel.noneAdult' : 'panel.none');
  return (
    <Section panel title={t('title')} icon={NotebookPen} intro={intro}>
      {record && (
        <MarkList
          grade={isAdult ? null : grade}
          kind={record.marksKind}
          average={averageOf(record)}
          subjects={[]}
        />
      )}
      {record?.aim && (
        <SmallPrint>{t('panel.aim', { level: t(`common:preparation.${record.aim}`) })}</SmallPrint>
      )}
      <Row>
        <ButtonLink href={paths.record} variant="outline" size="small">
          {t(record ? 'panel.open' : 'panel.start')}
        </ButtonLink>
      </Row>
    </Section>
  );
}
