import { type ReactNode, useEffect, useEffectEvent } from 'react';
import { ErrorNotice } from '@/components/ui/ErrorNotice';
import { useTranslation } from '@/components/ui/texts';
import { NotificationLink } from './NotificationLink';
import styles from './Notifications.module.css';
import { useUnread } from './useUnread';
import { useUnreadCount } from './useUnreadCount';

/** The newest unread notifications, asked for again whenever the menu opens. */
export function UnreadPanel({ open, onFollow }: { open: boolean; onFollow: () => void }): ReactNode {
  const { t } = useTranslation();
  const unread = useUnreadCount();
  const { data: list, error, reload } = useUnread();
  const readAgain = useEffectEvent(reload);
  useEffect(() => {
    if (open) readAgain();
  }, [open]);

  return (
    <section aria-label={t('notifications.title')} className={styles.panel}>
      <h2>
        {t('notifications.title')}
        {unread > 0 && <small>{t('notifications.new', { count: unread })}</small>}
      </h2>
      <ErrorNotice error={error} />
      {!list?.data.length && !error && (
        <p className={styles.none}>
          {list || unread === 0 ? t('notifications.new', { count: 0 }) : t('loading')}
        </p>
      )}
      <ul>
        {list?.data.map((notification) => (
          <li key={notification.id}>
            <NotificationLink notification={notification} now={list.now} onFollow={onFollow} />
          </li>
        ))}
      </ul>
    </section>
  );
}
