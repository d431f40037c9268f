import type { ReactNode } from 'react';
import type { CardOf } from '@shared/catalogue';
import { CardGrid } from '@/components/catalogue/EntryCard';
import { ButtonLink } from '@/components/ui/Button';
import { Section } from '@/components/ui/Layout';
import { useTranslation } from '@/components/ui/texts';
import { paths } from '@/services/paths';
import { OpportunityCard } from './OpportunityCard';

/** Its page needs the `opportunities` namespace. */
export function OpportunitiesSection({
  opportunities,
}: {
  opportunities: CardOf<'opportunities'>[];
}): ReactNode {
  const { t } = useTranslation('opportunities');
  if (opportunities.length === 0) return null;
  return (
    <Section
      title={t('current')}
      action={
        <ButtonLink href={paths.opportunities} variant="outline" size="small" className="screen-only">
          {t('all')}
        </ButtonLink>
      }
    >
      <CardGrid>
        {opportunities.map((opportunity) => (
          <OpportunityCard key={opportunity.slug} opportunity={opportunity} />
        ))}
      </CardGrid>
    </Section>
  );
}
