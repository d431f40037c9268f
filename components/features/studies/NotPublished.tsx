import { GraduationCap } from 'lucide';
import type { ReactNode } from 'react';
import { CENTRE_URL } from '@shared/admission-guide';
import { ButtonLink } from '@/components/ui/Button';
import { EmptyState } from '@/components/ui/EmptyState';
import { useTranslation } from '@/components/ui/texts';

export function NotPublished(): ReactNode {
  const { t } = useTranslation('studies');
  return (
    <EmptyState icon={GraduationCap} title={t('unpublished.title')} text={t('unpublished.text')}>
      <ButtonLink href={CENTRE_URL} rel="noreferrer">
        {t('unpublished.centre')}
      </ButtonLink>
    </EmptyState>
  );
}
