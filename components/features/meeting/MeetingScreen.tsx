import { ArrowLeft, VideoOff } from 'lucide';
import dynamic from 'next/dynamic';
import { type ReactNode, useCallback, useState } from 'react';
import { useConsultation } from '@/components/features/consultations/live-reads';
import { useMeetingOpen } from '@/components/features/consultations/useMeetingOpen';
import { VideoObstacleNotice } from '@/components/features/consultations/VideoObstacleNotice';
import { Icon } from '@/components/ui/Icon';
import { Link } from '@/components/ui/Link';
import { PageHead } from '@/components/ui/PageHead';
import { ButtonLink } from '@/components/ui/Button';
import { EmptyState } from '@/components/ui/EmptyState';
import { Stack } from '@/components/ui/Layout';
import { InPlace } from '@/components/ui/requests/on-demand';
import { useTranslation } from '@/components/ui/texts';
import { paths } from '@/services/paths';
import type { MeetingPage } from '@/services/server/load-chat';
import styles from './Meeting.module.css';
import { type Pane, SidePane } from './SidePane';

const VideoRoom = dynamic(() => import('./VideoRoom'), { ssr: false, loading: InPlace });

export function MeetingScreen({ consultation: loaded, conversation }: MeetingPage): ReactNode {
  const { t } = useTranslation('meeting');
  const booking = useConsultation(loaded);
  const consultation = booking.data;
  const [pane, setPane] = useState<Pane>('chat');
  const showChat = useCallback(() => setPane('chat'), []);
  const isVideo = consultation.type === 'video';
  const { documentId, meeting, subject, side, videoObstacle } = consultation;
  const open = useMeetingOpen(meeting);

  return (
    <div className={styles.meeting} data-video={isVideo}>
      <PageHead title={t(isVideo ? 'title' : 'consultations:type.chat')} unlisted />
      <Stack>
        <div className={styles.heading}>
          <Link href={paths.consultation(consultation)} aria-label={t('details')}>
            <Icon of={ArrowLeft} size={22} className="mirrored" />
          </Link>
          <h1>
            <bdi>{subject}</bdi>
          </h1>
        </div>
        {!isVideo ? null : meeting && videoObstacle ? (
          <VideoObstacleNotice obstacle={videoObstacle} side={side} />
        ) : meeting ? (
          <VideoRoom
            consultation={documentId}
            otherName={conversation.room.otherName}
            opensAt={open ? null : meeting.opensAt}
            onChatOnly={showChat}
          />
        ) : (
          <EmptyState
            icon={VideoOff}
            title={t('closed')}
            text={t('closedBecause', { state: t(`consultations:state.${consultation.state}`) })}
          >
            <ButtonLink href={paths.consultation(consultation)} variant="accent">
              {t('details')}
            </ButtonLink>
          </EmptyState>
        )}
      </Stack>
      <SidePane booking={booking} conversation={conversation} pane={pane} onPane={setPane} />
    </div>
  );
}
