import type { ReactNode } from 'react';
import { JOB_ZONES } from '@shared/jobs';
import { Badge } from '@/components/ui/Chip';
import { useTranslation } from '@/components/ui/useTranslation';
import styles from './Jobs.module.css';

const bars = (count: number): string =>
  JOB_ZONES.slice(0, count)
    .map((step) => `M${step * 5 - 3} 12v-${step * 2}`)
    .join('');

export function PreparationBadge({ level }: { level: number }): ReactNode {
  const { t } = useTranslation();
  return (
    <Badge tone="plain">
      <svg viewBox="0 0 24 14" width={24} height={14} className={`${styles.steps} mirrored`} aria-hidden>
        <path d={bars(JOB_ZONES.length)} />
        <path d={bars(level)} stroke="var(--teal)" />
      </svg>
      {t(`preparation.${level}`)}
    </Badge>
  );
}
