import { LifeBuoy } from 'lucide';
import type { ReactNode } from 'react';
import type { Reference } from '@shared/catalogue';
import { ReferenceChips } from '@/components/catalogue/ReferenceChips';
import { Section } from '@/components/ui/Layout';
import { useTranslation } from '@/components/ui/texts';
import { paths } from '@/services/paths';

/** Its page needs the `job-seeking` namespace. */
export function JobSeekerGuides({ guides }: { guides: Reference[] }): ReactNode {
  const { t } = useTranslation('job-seeking');
  if (guides.length === 0) return null;
  return (
    <Section panel title={t('title')} intro={t('intro')} icon={LifeBuoy}>
      <ReferenceChips references={guides} hrefOf={paths.post} />
    </Section>
  );
}
