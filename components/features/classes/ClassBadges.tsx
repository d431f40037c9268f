import type { ReactNode } from 'react';
import { type ClassFields, schoolYearName } from '@shared/classes';
import { Badge } from '@/components/ui/Chip';
import { Row } from '@/components/ui/Layout';
import { useTranslation } from '@/components/ui/texts';

export function ClassBadges({
  of: { grade, year, sample },
  children,
}: {
  of: ClassFields & { sample: boolean };
  children?: ReactNode;
}): ReactNode {
  const { t } = useTranslation('classes');
  return (
    <Row>
      {sample && <Badge tone="amber">{t('sample')}</Badge>}
      <Badge tone="plain">{t('gradeN', { grade })}</Badge>
      <Badge tone="plain">{schoolYearName(year)}</Badge>
      {children}
    </Row>
  );
}
