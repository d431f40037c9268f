import type { ReactNode } from 'react';
import type { ChatRoom } from '@shared/chat';
import { Avatar } from '@/components/ui/Avatar';
import { Link } from '@/components/ui/Link';
import { useTranslation } from '@/components/ui/texts';
import { useFormat } from '@/components/ui/useFormat';
import { paths } from '@/services/paths';
import styles from './Chat.module.css';
import { directionOfText } from '@/components/ui/direction';

export function RoomList({ rooms, current }: { rooms: ChatRoom[]; current?: string }): ReactNode {
  const { t } = useTranslation('chat');
  const format = useFormat();
  return (
    <ul className={styles.rooms}>
      {rooms.map(({ documentId, otherName, lastMessage, unread, side, members }) => {
        const preview = lastMessage?.event
          ? t(`line.${lastMessage.event}`, { name: lastMessage.guardianName })
          : (lastMessage?.text ?? t('noMessages'));
        const others = members.filter(({ seat }) => seat !== side).map(({ name }) => name);
        return (
          <li key={documentId}>
            <Link href={paths.room(documentId)} aria-current={documentId === current ? 'page' : undefined}>
              <Avatar name={otherName} size={46} />
              <span className={styles.summary}>
                <bdi>{others.length > 1 ? format.list(others) : otherName}</bdi>
                <span dir={directionOfText(preview)}>{preview}</span>
              </span>
              {unread > 0 && (
                <span className={styles.unread}>
                  <span aria-hidden>{unread}</span>
                  <span className="visually-hidden">{t('unread', { count: unread })}</span>
                </span>
              )}
            </Link>
          </li>
        );
      })}
    </ul>
  );
}
