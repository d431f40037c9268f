import type { ReactNode } from 'react';
import { Badge } from '@/components/ui/Chip';
import { Row } from '@/components/ui/Layout';
import { useTranslation } from '@/components/ui/texts';
import type { Student } from './useStudent';

export function StudentSummary({ student }: { student: Student }): ReactNode {
  const { t } = useTranslation('plan');
  return (
    <Row>
      <strong>{t('subjects.mine')}</strong>
      {student.taken.map(({ slug, title, mark, problem }) => (
        <Badge key={slug} tone={problem ? 'danger' : 'plain'}>
          {title} {(problem ?? mark) !== null && <b>{problem ? t('marks.invalid') : mark}</b>}
        </Badge>
      ))}
    </Row>
  );
}
