import { CalendarDays } from 'lucide';
import type { ReactNode } from 'react';
import type { Paged } from '@shared/catalogue';
import type { Consultation } from '@shared/consultations';
import { EmptyState } from '@/components/ui/EmptyState';
import { Section } from '@/components/ui/Layout';
import { Pagination } from '@/components/ui/Pagination';
import { useTranslation } from '@/components/ui/texts';
import { type ConsultationList as ListName, listConsultations } from '@/services/consultations';
import { ConsultationCard } from './ConsultationCard';
import styles from './Consultations.module.css';
import { useLiveRead } from './live-reads';

interface ConsultationListProps {
  name: ListName;
  list: Paged<Consultation>;
  hrefOf: (page: number) => string;
  /** The way onward from an empty list. */
  children?: ReactNode;
}

export function ConsultationList({ name, list: loaded, hrefOf, children }: ConsultationListProps): ReactNode {
  const { t } = useTranslation('consultations');
  const { page } = loaded.meta.pagination;
  const list = useLiveRead(
    ['consultations', name, page],
    (cms) => listConsultations(cms, name, { page }),
    loaded,
  ).data;
  if (list.data.length === 0) {
    return (
      <EmptyState icon={CalendarDays} title={t(`none.${name}`)}>
        {children}
      </EmptyState>
    );
  }
  return (
    <Section title={t(`list.${name}`)}>
      <div className={styles.cards}>
        {list.data.map((consultation) => (
          <ConsultationCard key={consultation.documentId} consultation={consultation} />
        ))}
      </div>
      <Pagination {...list.meta.pagination} hrefOf={hrefOf} />
    </Section>
  );
}
