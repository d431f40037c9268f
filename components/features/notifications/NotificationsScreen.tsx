import { Bell, Check, CheckCheck } from 'lucide';
import { type ReactNode, useEffect, useRef } from 'react';
import type { NotificationList } from '@shared/notifications';
import { PageHead } from '@/components/ui/PageHead';
import { Button, ButtonLink } from '@/components/ui/Button';
import { EmptyState } from '@/components/ui/EmptyState';
import { Page, Row } from '@/components/ui/Layout';
import { PageHeader } from '@/components/ui/PageHeader';
import { Pagination } from '@/components/ui/Pagination';
import { useRead } from '@/components/ui/requests/useRead';
import { useWrite } from '@/components/ui/requests/useWrite';
import { useTranslation } from '@/components/ui/texts';
import { listNotifications, markAllRead, markRead } from '@/services/notifications';
import { paths } from '@/services/paths';
import { withQuery } from '@/services/query';
import { useAppDispatch } from '@/store';
import { unreadCounted } from '@/store/session';
import { NotificationLink } from './NotificationLink';
import styles from './Notifications.module.css';

export function NotificationsScreen({
  list: loaded,
  now,
}: {
  list: NotificationList;
  now: number;
}): ReactNode {
  const { t } = useTranslation();
  const dispatch = useAppDispatch();
  const items = useRef<HTMLUListElement>(null);
  const { page } = loaded.meta.pagination;
  const list = useRead(['notifications', page], (cms) => listNotifications(cms, page), { initial: loaded });
  const { data, meta } = list.data;
  useEffect(() => void dispatch(unreadCounted(meta.unread)), [dispatch, meta.unread]);

  const marking = useWrite((cms, id: number | undefined) => (id ? markRead(cms, id) : markAllRead(cms)), {
    on: list,
    expect(before, id) {
      const marked = before.data.filter((one) => !one.read && one.id === (id ?? one.id));
      return {
        data: before.data.map((one) => (marked.includes(one) ? { ...one, read: true } : one)),
        meta: { ...before.meta, unread: id ? before.meta.unread - marked.length : 0 },
      };
    },
  });

  /** The pressed button goes away, so the focus moves to the notification at `index`. With no `id`, it marks all. */
  function mark(index: number, id?: number): void {
    items.current?.querySelectorAll('a')[index]?.focus();
    void marking.run(id);
  }

  return (
    <Page narrow>
      <PageHead title={t('notifications.title')} unlisted />
      <PageHeader
        title={t('notifications.title')}
        intro={<p role="status">{t('notifications.new', { count: meta.unread })}</p>}
        icon={Bell}
      >
        {meta.unread > 0 && (
          <Row>
            <Button variant="outline" size="small" icon={CheckCheck} onClick={() => mark(0)}>
              {t('notifications.markAll')}
            </Button>
          </Row>
        )}
      </PageHeader>
      {data.length === 0 ? (
        <EmptyState icon={Bell} title={t('notifications.emptyTitle')} text={t('notifications.emptyText')}>
          <ButtonLink href={paths.personalHome} variant="accent">
            {t('errors:page.home')}
          </ButtonLink>
        </EmptyState>
      ) : (
        <ul ref={items} className={styles.list} aria-label={t('account.allNotifications')}>
          {data.map((notification, index) => (
            <li key={notification.id}>
              <NotificationLink notification={notification} now={now} />
              {!notification.read && (
                <Button
                  variant="quiet"
                  size="small"
                  icon={Check}
                  aria-label={t('notifications.mark', { title: notification.title })}
                  title={t('notifications.mark', { title: notification.title })}
                  onClick={() => mark(index, notification.id)}
                />
              )}
            </li>
          ))}
        </ul>
      )}
      <Pagination {...meta.pagination} hrefOf={(page) => withQuery(paths.notifications, { page })} />
    </Page>
  );
}
