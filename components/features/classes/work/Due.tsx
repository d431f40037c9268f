import type { ReactNode } from 'react';
import { Badge } from '@/components/ui/Chip';
import { useLocale } from '@/components/ui/locale';
import { formatterFor } from '@shared/format';
import { useTranslation } from '@/components/ui/texts';

export function Due({ on, isLate }: { on: string; isLate?: boolean }): ReactNode {
  const { t } = useTranslation('class-work');
  // A day is the same in every zone.
  const date = formatterFor(useLocale(), 'UTC').date(on);
  return <Badge tone={isLate ? 'amber' : 'plain'}>{t(isLate ? 'late' : 'due', { date })}</Badge>;
}
