import type { TFunction } from 'i18next';
import type { ReactNode } from 'react';
import { JOB_ZONES, type JobCard } from '@shared/jobs';
import { Badge } from '@/components/ui/Chip';
import { useTranslation } from '@/components/ui/texts';
import styles from './Preparation.module.css';

const bars = (count: number): string =>
  JOB_ZONES.slice(0, count)
    .map((step) => `M${step * 5 - 3} 12v-${step * 2}`)
    .join('');

/** Gives each way into a profession in words. One that is not local says so. */
export function routeNames(
  t: TFunction,
  { qualifications, preparation, routeBasis }: JobCard,
  separator?: string,
): string[] {
  const names =
    qualifications.length > 0
      ? qualifications.map(({ title }) => title)
      : preparation.map((level) => t(`common:preparation.${level}`));
  return (separator && names.length > 0 ? [names.join(separator)] : names).map((route) =>
    routeBasis === 'local' ? route : t(`common:route.${routeBasis}`, { route }),
  );
}

export function PreparationBadge({ job }: { job: JobCard }): ReactNode {
  const { t } = useTranslation();
  const [route] = routeNames(t, job, t('route.or'));
  if (!route) return null;
  return (
    <Badge tone="plain">
      <svg viewBox="0 0 24 14" width={24} height={14} className={`${styles.steps} mirrored`} aria-hidden>
        <path d={bars(JOB_ZONES.length)} />
        <path d={bars(Math.min(...job.preparation))} stroke="var(--teal)" />
      </svg>
      <span>{route}</span>
    </Badge>
  );
}
