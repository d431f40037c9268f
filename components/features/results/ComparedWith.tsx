import type { ReactNode } from 'react';
import type { Standing } from '@shared/scales';
import { Badge } from '@/components/ui/Chip';
import { Notice } from '@/components/ui/Notice';
import { useTranslation } from '@/components/ui/texts';

/** Says whom the percentile ranks compare a person with, or that there are none. */
export function ComparedWith({ group }: { group: Standing['comparedWith'] }): ReactNode {
  const { t } = useTranslation('results');
  return (
    <Notice>
      <p>{group ? t('comparedWith', { group: group.title }) : t('noPercentile')}</p>
      {group?.sample && (
        <p>
          <Badge tone="plain">{t('common:entry.sample')}</Badge> {t('sampleNorms')}
        </p>
      )}
    </Notice>
  );
}
