import type { ReactNode } from 'react';
import type { KnownAdvisor } from '@shared/advisors';
import { isolated } from '@shared/isolates';
import { ChipLink } from '@/components/ui/Chip';
import { Row } from '@/components/ui/Layout';
import { useTranslation } from '@/components/ui/texts';
import { paths } from '@/services/paths';
import type { BookingStart } from '@/services/server/load-consultations';

const MOST_KNOWN = 3;

interface AdvisorChoiceProps {
  start: BookingStart;
  known: KnownAdvisor[];
  field?: string;
}

/** Whoever is free first, someone from before, or someone from the directory. */
export function AdvisorChoice({ start: { wish, advisor }, known, field }: AdvisorChoiceProps): ReactNode {
  const { t } = useTranslation('booking');
  const others = known.filter(({ name }) => name !== advisor?.name).slice(0, MOST_KNOWN);
  return (
    <Row role="navigation" aria-label={t('who.label')}>
      {advisor && (
        <ChipLink href={paths.bookWith(wish)} aria-current="true" scroll={false}>
          {t('who.with', { name: isolated(advisor.name) })}
        </ChipLink>
      )}
      <ChipLink href={paths.bookWith({ field })} aria-current={advisor ? undefined : 'true'} scroll={false}>
        {t('who.anyone')}
      </ChipLink>
      {others.map(({ name, bookings: [sameAs] }) => (
        <ChipLink key={sameAs} href={paths.bookWith({ field, sameAs })} scroll={false}>
          {t('who.again', { name: isolated(name) })}
        </ChipLink>
      ))}
      <ChipLink href={paths.advisors({ field })}>{t('who.choose')}</ChipLink>
      <ChipLink href={paths.ask({ field })}>{t('common:askInstead')}</ChipLink>
    </Row>
  );
}
