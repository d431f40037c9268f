import { ArrowLeft, Flag } from 'lucide';
import dynamic from 'next/dynamic';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import { Icon } from '@/components/ui/Icon';
import { Link } from '@/components/ui/Link';
import { askToSignIn } from '@/components/ui/requests/client';
import { Unseen } from '@/components/ui/requests/on-demand';
import { useTranslation } from '@/components/ui/texts';
import { useFormat } from '@/components/ui/useFormat';
import { Button } from '@/components/ui/Button';
import { ErrorNotice } from '@/components/ui/ErrorNotice';
import { Notice } from '@/components/ui/Notice';
import type { LoadedConversation } from '@/services/chat';
import { Composer } from './Composer';
import styles from './Conversation.module.css';
import { Messages } from './Messages';
import { Presence } from './Presence';
import { useConversation } from './useConversation';
import { useInView } from './useInView';

const ConcernDialog = dynamic(() => import('./ConcernDialog'), { loading: Unseen });

interface ConversationProps {
  loaded: LoadedConversation;
  /** Where a phone, which shows one pane at a time, returns to. */
  back?: string;
  /** Hears how many messages have come and not been on the screen. Must be stable. */
  onUnseen?: (count: number) => void;
}

export function Conversation({ loaded, back, onUnseen }: ConversationProps): ReactNode {
  const { t } = useTranslation('chat');
  const format = useFormat();
  const [end, inView] = useInView();
  const { room, messages, unsent, connection, typist, earlier, send } = useConversation(loaded, inView);
  const incoming = messages.filter(({ from }) => from !== room.side).map(({ position }) => position);
  const [seenUpTo, setSeenUpTo] = useState(incoming.at(-1 - loaded.room.unread) ?? 0);
  const unseen = incoming.filter((position) => position > seenUpTo);
  if (inView && unseen.length > 0) setSeenUpTo(Math.max(...unseen));
  useEffect(() => onUnseen?.(unseen.length), [onUnseen, unseen.length]);
  const offline = connection === 'offline';
  const [reporting, setReporting] = useState(false);
  const [reported, setReported] = useState(false);
  const scroller = useRef<HTMLDivElement>(null);

  // The list is laid out from its end, so it follows new messages by itself unless the reader has scrolled up.
  useEffect(() => {
    if (unsent.length > 0) scroller.current?.scrollTo({ top: 0 });
  }, [unsent.length]);

  return (
    <section className={styles.conversation} aria-label={t('with', { name: room.otherName })}>
      <header>
        {back && (
          <Link href={back} className={styles.back} aria-label={t('allRooms')}>
            <Icon of={ArrowLeft} size={22} className="mirrored" />
          </Link>
        )}
        <div>
          <h2>
            <bdi>{room.otherName}</bdi>
          </h2>
          <p>
            {typist
              ? t(room.members.length > 2 ? 'typingNamed' : 'typing', { name: typist.name })
              : t(`other.${room.side}`)}
          </p>
        </div>
        <Button variant="quiet" size="small" icon={Flag} onClick={() => setReporting(true)}>
          {t('concern.open')}
        </Button>
      </header>
      <Presence room={room} />
      <p role="status" className={offline ? styles.offline : 'visually-hidden'}>
        {offline && t('offline')}
      </p>
      {connection === 'signed-out' && (
        <Notice>
          <p>{t('common:requests.ended')}</p>
          <div>
            <Button size="small" onClick={() => void askToSignIn()}>
              {t('common:requests.carryOn')}
            </Button>
          </div>
        </Notice>
      )}
      {reported && <Notice tone="success">{t('concern.sent')}</Notice>}

      {/* eslint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- a keyboard must be able to scroll it */}
      <div ref={scroller} className={styles.scroller} tabIndex={0}>
        <div>
          {earlier ? (
            <Button variant="outline" size="small" busy={earlier.loading} onClick={earlier.load}>
              {t('earlier')}
            </Button>
          ) : (
            <p className={styles.opening}>
              {t(room.side === 'guardian' ? 'openingGuardian' : 'opening', { zone: format.zone() })}
            </p>
          )}
          <ErrorNotice error={earlier?.error} />
          <Messages room={room} messages={messages} unsent={unsent} />
          <div ref={end} className={styles.end} data-end />
        </div>
      </div>

      {room.open ? (
        <Composer room={room.documentId} onSend={send} />
      ) : (
        <Notice>{t(room.otherDeparted ? 'departed' : 'errors:room-closed')}</Notice>
      )}
      {reporting && (
        <ConcernDialog
          room={room.documentId}
          onSent={() => setReported(true)}
          onClose={() => setReporting(false)}
        />
      )}
    </section>
  );
}
