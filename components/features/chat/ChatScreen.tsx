import { MessagesSquare } from 'lucide';
import type { ReactNode } from 'react';
import { useLiveRead } from '@/components/features/consultations/live-reads';
import { PageHead } from '@/components/ui/PageHead';
import { ButtonLink } from '@/components/ui/Button';
import { EmptyState } from '@/components/ui/EmptyState';
import { Page } from '@/components/ui/Layout';
import { PageHeader } from '@/components/ui/PageHeader';
import { useTranslation } from '@/components/ui/texts';
import { listRooms } from '@/services/chat';
import { paths } from '@/services/paths';
import type { ChatPage } from '@/services/server/load-chat';
import styles from './Chat.module.css';
import { Conversation } from './Conversation';
import { RoomList } from './RoomList';
import { useLive } from '@/components/ui/useLive';

const NEXT = { student: paths.booking(), advisor: paths.advisor(), guardian: paths.personalHome };

export function ChatScreen({ rooms: loadedRooms, conversation, side }: ChatPage): ReactNode {
  const { t } = useTranslation('chat');
  const { data: rooms, reload } = useLiveRead(['rooms'], listRooms, loadedRooms);
  useLive({ 'message:new': reload, 'room:read': reload, 'room:changed': reload });

  const head = <PageHead title={t('title')} unlisted />;
  if (rooms.length === 0) {
    return (
      <Page>
        {head}
        <PageHeader title={t('title')} icon={MessagesSquare} />
        <EmptyState icon={MessagesSquare} title={t('empty.title')} text={t(`empty.${side}`)}>
          <ButtonLink href={NEXT[side]} variant="accent">
            {t(`empty.next.${side}`)}
          </ButtonLink>
        </EmptyState>
      </Page>
    );
  }

  const current = conversation?.room.documentId;
  return (
    <div className={styles.chat} data-open={Boolean(conversation)}>
      {head}
      <h1>{t('title')}</h1>
      <RoomList rooms={rooms} current={current} />
      <div className={styles.pane}>
        {conversation ? (
          <Conversation key={current} loaded={conversation} back={paths.chat} />
        ) : (
          <EmptyState icon={MessagesSquare} title={t('choose')} />
        )}
      </div>
    </div>
  );
}
