import type { ReactNode } from 'react';
import { useTranslation } from '@/components/ui/texts';
import { useFormat } from '@/components/ui/useFormat';
import { Notice } from '@/components/ui/Notice';
import type { Student } from './useStudent';

export function RefusedMarks({ student, children }: { student: Student; children?: ReactNode }): ReactNode {
  const { t } = useTranslation('plan');
  const format = useFormat();
  const refused = student.taken.filter(({ problem }) => problem).map(({ title }) => title);
  return (
    refused.length > 0 && (
      <Notice>
        <p>{t('marks.correct', { subjects: format.list(refused) })}</p>
        {children}
      </Notice>
    )
  );
}
