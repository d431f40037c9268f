import { CalendarClock } from 'lucide';
import { useRouter } from 'next/router';
import type { ReactNode } from 'react';
import { ListScreen } from '@/components/catalogue/ListScreen';
import { ButtonLink } from '@/components/ui/Button';
import { EmptyState } from '@/components/ui/EmptyState';
import { useTranslation } from '@/components/ui/texts';
import type { ListOf } from '@/services/catalogue';
import { paths } from '@/services/paths';
import { OpportunityCard } from './OpportunityCard';

export function OpportunitiesScreen({ list }: { list: ListOf<'opportunities'> }): ReactNode {
  const { t } = useTranslation('opportunities');
  const { query } = useRouter();
  const hasNone = list.data.length === 0 && !(query.q ?? query.location ?? query.type);
  return (
    <ListScreen
      list={list}
      namespace="opportunities"
      title={t('title')}
      intro={t('intro')}
      icon={CalendarClock}
      renderCard={(opportunity) => <OpportunityCard opportunity={opportunity} />}
      instead={
        hasNone && (
          <EmptyState icon={CalendarClock} title={t('none.title')} text={t('none.text')}>
            <ButtonLink href={paths.training}>{t('none.courses')}</ButtonLink>
          </EmptyState>
        )
      }
    />
  );
}
