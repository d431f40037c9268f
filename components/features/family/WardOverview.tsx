import { CalendarClock } from 'lucide';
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
import styles from './Family.module.css';
import { ParentPanels } from './ParentPanels';
import { UnlockCode } from './UnlockCode';
import { VideoConsent } from './VideoConsent';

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
