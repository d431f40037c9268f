import { CalendarPlus, ClipboardList, MessagesSquare } from 'lucide';
import type { ReactNode } from 'react';
import type { Consultation } from '@shared/consultations';
import { isolated } from '@shared/isolates';
import { Icon } from '@/components/ui/Icon';
import { PageHead } from '@/components/ui/PageHead';
import { useTranslation } from '@/components/ui/texts';
import { useFormat } from '@/components/ui/useFormat';
import { ButtonLink } from '@/components/ui/Button';
import { Row, Section, SmallPrint } from '@/components/ui/Layout';
import { inLanguage } from '@/components/ui/locale';
import { PageHeader } from '@/components/ui/PageHeader';
import { FactList } from '@/components/ui/Text';
import { calendarFileOf } from '@/services/consultations';
import { paths } from '@/services/paths';
import styles from './Consultations.module.css';
import { JoinButton, TYPE_ICONS } from './JoinButton';
import { StateBadge } from './StateBadge';
import { TypedText } from '@/components/ui/TypedText';
import { useMeetingOpen } from './useMeetingOpen';
import { useWhen } from './useWhen';
import { VideoObstacleNotice } from './VideoObstacleNotice';

export function DetailsHeader({
  consultation,
  back,
  children,
}: {
  consultation: Consultation;
  back: { href: string; label: string };
  /** Further buttons. */
  children?: ReactNode;
}): ReactNode {
  const { t } = useTranslation('consultations');
  const [when, format] = [useWhen(), useFormat()];
  const { subject, state, type, room, meeting } = consultation;
  const open = useMeetingOpen(meeting);
  return (
    <>
      {/* Screen readers speak the title on arrival, which is how they learn that a booking went through. */}
      <PageHead title={`${t('details')}: ${t(`state.${state}`)}`} unlisted />
      <PageHeader
        title={isolated(subject)}
        intro={when.full(consultation)}
        icon={TYPE_ICONS[type]}
        back={back}
      >
        <Row role="status" className={styles.state}>
          <StateBadge state={state} offers={consultation.offers} />
        </Row>
        {room && (
          <Row className="screen-only">
            <JoinButton consultation={consultation} early />
            {!(open && type === 'chat') && (
              <ButtonLink href={paths.room(room)} variant="outline" icon={MessagesSquare}>
                {t('openChat')}
              </ButtonLink>
            )}
          </Row>
        )}
        {meeting && !open && (
          <SmallPrint>
            {t('opensAt', {
              day: format.day(meeting.opensAt),
              time: format.time(meeting.opensAt),
              zone: format.zone(),
            })}
          </SmallPrint>
        )}
        {children}
      </PageHeader>
    </>
  );
}

export function DetailsPanel({ consultation }: { consultation: Consultation }): ReactNode {
  const { t } = useTranslation('consultations');
  const { documentId, state, field, type, advisorName, name, email, phone, message, reason, cancelledBy } =
    consultation;
  const facts = {
    cancelledBy: cancelledBy && !consultation.offers && t(`cancelledBy.${cancelledBy}`),
    reason: reason && <TypedText text={reason} />,
    // The advisor has it in her brief.
    message: consultation.side === 'student' && <TypedText text={message} />,
    advisor: consultation.side === 'student' && advisorName && <bdi>{advisorName}</bdi>,
    field: field && <span {...inLanguage(field.lang)}>{field.title}</span>,
    type: t(`type.${type}`),
    name: <bdi>{name}</bdi>,
    email: email && <bdi dir="ltr">{email}</bdi>,
    phone: phone && <bdi dir="ltr">{`${phone.slice(0, 4)}\u00a0${phone.slice(4)}`}</bdi>,
  };
  return (
    <Section panel title={t('details')} icon={ClipboardList}>
      {consultation.videoObstacle && (
        <VideoObstacleNotice obstacle={consultation.videoObstacle} side={consultation.side} />
      )}
      <FactList facts={Object.entries(facts).map(([key, value]) => ({ label: t(`label.${key}`), value }))} />
      {!email && <SmallPrint>{t('portalContact')}</SmallPrint>}
      {state === 'confirmed' && (
        <a href={calendarFileOf(documentId)} download className={`${styles.download} screen-only`}>
          <Icon of={CalendarPlus} size={18} />
          {t('addToCalendar')}
        </a>
      )}
    </Section>
  );
}
