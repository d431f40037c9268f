import { CalendarHeart } from 'lucide';
import type { ReactNode } from 'react';
import { ConsultationCard } from '@/components/features/consultations/ConsultationCard';
import { Section } from '@/components/ui/Layout';
import { useTranslation } from '@/components/ui/texts';
import type { PersonalHome } from '@/services/server/load-personal-home';

export function NextConsultation({ consultation }: PersonalHome): ReactNode {
  const { t } = useTranslation('consultations');
  if (!consultation) return null;
  return (
    <Section title={t('next')} icon={CalendarHeart}>
      <ConsultationCard consultation={consultation} />
    </Section>
  );
}
