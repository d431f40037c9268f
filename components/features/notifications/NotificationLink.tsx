import clsx from 'clsx';
import {
  CalendarCheck,
  GraduationCap,
  type IconNode,
  MailOpen,
  MessageCircle,
  Newspaper,
  School,
  Sparkles,
  UsersRound,
} from 'lucide';
import { useRouter } from 'next/router';
import type { MouseEvent, ReactNode } from 'react';
import type { NotificationKind, PortalNotification } from '@shared/notifications';
import { Icon } from '@/components/ui/Icon';
import { Link } from '@/components/ui/Link';
import { useWrite } from '@/components/ui/requests/useWrite';
import { useTranslation } from '@/components/ui/texts';
import { useFormat } from '@/components/ui/useFormat';
import { markRead } from '@/services/notifications';
import { useAppDispatch } from '@/store';
import { unreadCounted } from '@/store/session';
import styles from './Notifications.module.css';

const ICONS: Record<NotificationKind, IconNode> = {
  account: Sparkles,
  admission: GraduationCap,
  post: Newspaper,
  booking: CalendarCheck,
  message: MessageCircle,
  reply: MailOpen,
  guardian: UsersRound,
  class: School,
};

const MARK_WAIT_MS = 1500;

interface NotificationLinkProps {
  notification: PortalNotification;
  now: number;
  onFollow?: () => void;
}

export function NotificationLink({ notification, now, onFollow }: NotificationLinkProps): ReactNode {
  const { id, kind, title, description, path, read, createdAt } = notification;
  const { t } = useTranslation();
  const router = useRouter();
  const dispatch = useAppDispatch();
  const mark = useWrite(async (cms) => dispatch(unreadCounted((await markRead(cms, id)).unread)));
  const format = useFormat();
  const icon = ICONS[kind];

  // Marked first, so that the next page brings the right count. On a bad line the mark follows later.
  async function open(event: MouseEvent): Promise<void> {
    const inThisTab = !(event.ctrlKey || event.metaKey || event.shiftKey);
    if (inThisTab) event.preventDefault();
    if (!read) await Promise.race([mark.run(), new Promise((resolve) => setTimeout(resolve, MARK_WAIT_MS))]);
    onFollow?.();
    if (inThisTab) await router.push(path);
  }

  return (
    <Link
      href={path}
      className={clsx(styles.link, !read && styles.unread)}
      onClick={(event) => void open(event)}
    >
      <span className={styles.icon}>
        <Icon of={icon} size={20} />
      </span>
      <span className={styles.words}>
        <strong>{title}</strong>
        <span className={styles.description}>{description}</span>
        <small>
          <time dateTime={createdAt}>{format.ago(createdAt, now)}</time>
          {!read && <span className={styles.tag}>{t('notifications.unread')}</span>}
        </small>
      </span>
    </Link>
  );
}
