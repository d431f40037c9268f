import { CalendarClock } from 'lucide';
import type { ReactNode } from 'react';
import type { CardOf } from '@shared/catalogue';
import { formatterFor } from '@shared/format';
import { EntryCard } from '@/components/catalogue/EntryCard';
import { Badge } from '@/components/ui/Chip';
import { useLocale } from '@/components/ui/locale';
import { useTranslation } from '@/components/ui/texts';
import { paths } from '@/services/paths';

type Opportunity = CardOf<'opportunities'>;

export function useWhenAndWhere(opportunity: Opportunity): { when: string; where: string } {
  const { t } = useTranslation('opportunities');
  const { type, startsOn, endsOn, locations, isEverywhere } = opportunity;
  // The days are the portal's already, and no zone may shift them.
  const format = formatterFor(useLocale(), 'UTC');
  const [from, to] = [format.date(startsOn || endsOn), format.date(endsOn)];
  const isDeadline = !startsOn && (type === 'training-programme' || type === 'competition');
  return {
    when: from === to ? t(isDeadline ? 'until' : 'on', { to }) : t('between', { from, to }),
    where: isEverywhere ? t('everywhere') : format.list(locations.map(({ title }) => title)),
  };
}

export function OpportunityCard({ opportunity }: { opportunity: Opportunity }): ReactNode {
  const { t } = useTranslation('opportunities');
  const { when, where } = useWhenAndWhere(opportunity);
  return (
    <EntryCard
      entry={opportunity}
      href={paths.opportunity(opportunity.slug)}
      icon={CalendarClock}
      kicker={`${t(`option.type.${opportunity.type}`)} · ${where}`}
    >
      <Badge>{when}</Badge>
    </EntryCard>
  );
}
