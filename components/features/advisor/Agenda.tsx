import { CalendarDays, ClipboardCheck, Inbox } from 'lucide';
import type { ReactNode } from 'react';
import type { AdvisorDashboard, Consultation } from '@shared/consultations';
import { ConsultationCard } from '@/components/features/consultations/ConsultationCard';
import { useLiveRead } from '@/components/features/consultations/live-reads';
import { useTranslation } from '@/components/ui/texts';
import { TypedText } from '@/components/ui/TypedText';
import { Section, Stack } from '@/components/ui/Layout';
import { without } from '@/components/ui/requests/useWrite';
import { getDashboard } from '@/services/advisor';
import styles from './Advisor.module.css';
import { CloseDay } from './CloseDay';
import { Decisions } from './Decisions';

export function Agenda({
  dashboard: loaded,
  daysOff,
}: {
  dashboard: AdvisorDashboard;
  daysOff: string[];
}): ReactNode {
  const { t } = useTranslation('advisor');
  const { data: dashboard, show } = useLiveRead(['dashboard'], getDashboard, loaded);
  const { day, today, requests, awaitingOutcome } = dashboard;
  function settle({ documentId }: Consultation): void {
    show({
      ...dashboard,
      requests: without(requests, documentId),
      awaitingOutcome: without(awaitingOutcome, documentId),
    });
  }
  return (
    <div className={styles.columns}>
      <Stack>
        <Section title={t('today.title')} icon={CalendarDays}>
          {today.length === 0 && <p className={styles.nothing}>{t('today.none')}</p>}
          {today.map((consultation) => (
            <ConsultationCard key={consultation.documentId} consultation={consultation} />
          ))}
          <CloseDay key={day} day={day} isOff={daysOff.includes(day)} />
        </Section>
        {awaitingOutcome.length > 0 && (
          <Section title={t('awaitingOutcome')} icon={ClipboardCheck}>
            {awaitingOutcome.map((consultation) => (
              <ConsultationCard key={consultation.documentId} consultation={consultation}>
                <Decisions consultation={consultation} onDecided={settle} />
              </ConsultationCard>
            ))}
          </Section>
        )}
      </Stack>
      <Section title={t('requests.title')} icon={Inbox}>
        <p role="status" className={requests.length === 0 ? styles.nothing : 'visually-hidden'}>
          {t('requests.waiting', { count: requests.length })}
        </p>
        {requests.map((consultation) => (
          <ConsultationCard key={consultation.documentId} consultation={consultation}>
            <TypedText text={consultation.message} />
            <Decisions consultation={consultation} onDecided={settle} />
          </ConsultationCard>
        ))}
      </Section>
    </div>
  );
}
