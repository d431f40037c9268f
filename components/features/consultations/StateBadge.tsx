import type { ReactNode } from 'react';
import type { Consultation } from '@shared/consultations';
import { Badge } from '@/components/ui/Chip';
import { useTranslation } from '@/components/ui/texts';

const TONES = {
  requested: 'amber',
  confirmed: 'success',
  declined: 'danger',
  expired: 'plain',
  cancelled: 'plain',
  completed: 'tone',
  'no-show': 'danger',
} as const;

export function StateBadge({ state, offers }: Pick<Consultation, 'state' | 'offers'>): ReactNode {
  const { t } = useTranslation('consultations');
  if (offers) return <Badge tone="amber">{t('needsTime')}</Badge>;
  return <Badge tone={TONES[state]}>{t(`state.${state}`)}</Badge>;
}
