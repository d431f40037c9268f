import clsx from 'clsx';
import { Check, CheckCheck, CircleAlert, Clock, type IconNode } from 'lucide';
import { Fragment, type ReactNode } from 'react';
import type { ChatMessage, ChatRoom } from '@shared/chat';
import { Icon } from '@/components/ui/Icon';
import { useTranslation } from '@/components/ui/texts';
import { useFormat } from '@/components/ui/useFormat';
import type { UnsentMessage } from '@/store/chat';
import styles from './Conversation.module.css';
import { directionOfText } from '@/components/ui/direction';

interface BubbleProps {
  author: string;
  text: string;
  own: boolean;
  /** With three people, the side of the screen does not say who wrote. */
  named?: boolean;
  time?: string;
  mark?: { icon: IconNode; label: string };
}

function Bubble({ author, text, own, named, time, mark }: BubbleProps): ReactNode {
  return (
    <div className={clsx(styles.bubble, own && styles.own)}>
      <span className={named ? styles.author : 'visually-hidden'}>{`${author}: `}</span>
      <p dir={directionOfText(text)}>{text}</p>
      <small aria-live="off">
        {time}
        {mark && (
          <span key={mark.label}>
            <Icon of={mark.icon} size={14} />
            {mark.label}
          </span>
        )}
      </small>
    </div>
  );
}

interface MessagesProps {
  room: ChatRoom;
  messages: ChatMessage[];
  unsent: UnsentMessage[];
}

export function Messages({ room, messages, unsent }: MessagesProps): ReactNode {
  const { t } = useTranslation('chat');
  const format = useFormat();
  const others = room.members.filter(({ seat }) => seat !== room.side);
  const hasHadGuardian = room.members.length > 2 || messages.some(({ from }) => from === 'guardian');
  // A guardian has not read what came before their invitation.
  const joinedAt = messages.filter(({ event }) => event === 'joined').at(-1)?.position ?? 0;

  function markOf({ position }: ChatMessage): BubbleProps['mark'] {
    const audience = others.filter(({ seat }) => seat !== 'guardian' || position > joinedAt);
    const readers = audience.filter(({ read }) => read >= position).map(({ name }) => name);
    if (readers.length > 0 && readers.length < audience.length)
      return { icon: Check, label: t('readBy', { name: format.list(readers) }) };
    const isRead = readers.length > 0 || position <= room.readByOther;
    return isRead ? { icon: CheckCheck, label: t('read') } : { icon: Check, label: t('sent') };
  }

  const authorOf = ({ from, guardianName }: ChatMessage): string =>
    from === 'guardian'
      ? t('member.guardian', { name: guardianName })
      : (others.find(({ seat }) => seat === from)?.name ?? room.otherName);

  return (
    <div role="log" aria-label={t('messages')} className={styles.messages}>
      {messages.map((message, index) => {
        const [own, day, before] = [
          message.from === room.side,
          format.day(message.sentAt),
          messages[index - 1],
        ];
        return (
          <Fragment key={message.position}>
            {(!before || format.day(before.sentAt) !== day) && <p className={styles.day}>{day}</p>}
            {message.event ? (
              <p className={styles.line}>
                {`${t(`line.${message.event}`, { name: message.guardianName })} ${format.time(message.sentAt)}`}
              </p>
            ) : (
              <Bubble
                author={own ? t('you') : authorOf(message)}
                named={!own && hasHadGuardian}
                text={message.text}
                own={own}
                time={format.time(message.sentAt)}
                mark={own ? markOf(message) : undefined}
              />
            )}
          </Fragment>
        );
      })}
      {unsent.map(({ clientId, text, refusal }) => (
        <Bubble
          key={clientId}
          author={t('you')}
          text={text}
          own
          mark={
            refusal
              ? { icon: CircleAlert, label: `${t('notSent')} ${t(`errors:${refusal}`)}` }
              : { icon: Clock, label: t('pending') }
          }
        />
      ))}
    </div>
  );
}
