import { CalendarClock } from 'lucide';
import dynamic from 'next/dynamic';
import type { ReactNode } from 'react';
import type { Ward } from '@shared/guardians';
import { StateBadge } from '@/components/features/consultations/StateBadge';
import { useTranslation } from '@/components/ui/texts';
import { useFormat } from '@/components/ui/useFormat';
import { SharedPanel } from '@/components/features/sharing/SharedView';
import { Badge } from '@/components/ui/Chip';
import { Row, Section } from '@/components/ui/Layout';
import { inLanguage } from '@/components/ui/locale';
import { refreshPage } from '@/components/ui/refreshPage';
import { InPlace } from '@/components/ui/requests/on-demand';
import styles from './Family.module.css';
import { ParentPanels } from './ParentPanels';

// Everyone's home page holds this file, and only a guardian's needs the request library.
const VideoConsent = dynamic(() => import('./VideoConsent').then((file) => file.VideoConsent), {
  loading: InPlace,
});

const UnlockCode = dynamic(() => import('./UnlockCode').then((file) => file.UnlockCode), {
  loading: InPlace,
});

export function WardOverview({ ward }: { ward: Ward }): ReactNode {
  const { name, consultations } = ward;
  const { t } = useTranslation('family');
  const format = useFormat();

  return (
    <Section title={name}>
      {ward.locked && <UnlockCode link={ward.documentId} />}
      <VideoConsent link={ward} onChange={refreshPage} />
      <ParentPanels
        view={ward}
        isLinked
        moreQuestions={consultations?.length ? [t('parent:ask.consultation')] : []}
      >
        <SharedPanel title={t('ward.consultations')} icon={CalendarClock} items={consultations}>
          {consultations?.map(({ startsAt, field, type, state }) => (
            <div key={startsAt} className={styles.appointment}>
              <b>
                {t('consultations:when', {
                  day: format.day(startsAt),
                  hours: format.time(startsAt),
                  zone: format.zone(),
                })}
              </b>
              {field && <p {...inLanguage(field.lang)}>{field.title}</p>}
              <Row>
                <StateBadge state={state} />
                <Badge tone="plain">{t(`consultations:type.${type}`)}</Badge>
              </Row>
            </div>
          ))}
        </SharedPanel>
      </ParentPanels>
    </Section>
  );
}
