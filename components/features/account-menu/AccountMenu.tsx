import { ChevronDown, LogOut } from 'lucide';
import dynamic from 'next/dynamic';
import { type ReactNode, useState } from 'react';
import { fullName, type Viewer } from '@shared/accounts';
import { fileUrl } from '@shared/personal-files';
import { useUnreadCount } from '@/components/features/notifications/useUnreadCount';
import { Avatar } from '@/components/ui/Avatar';
import { Icon } from '@/components/ui/Icon';
import { InPlace } from '@/components/ui/requests/on-demand';
import { useTranslation } from '@/components/ui/texts';
import { useDismiss } from '@/components/ui/useDismiss';
import styles from './AccountMenu.module.css';
import { SignOutForm } from './SignOutForm';

const AccountPanel = dynamic(() => import('./AccountPanel'), { ssr: false, loading: InPlace });

const LARGEST_ON_BADGE = 99;

export function AccountMenu({ viewer }: { viewer: Viewer }): ReactNode {
  const { t } = useTranslation();
  const details = useDismiss();
  const [panel, setPanel] = useState<'unloaded' | 'open' | 'closed'>('unloaded');
  const unread = useUnreadCount();
  const who = (
    <>
      <bdi>{fullName(viewer)}</bdi>
      <small>{t(`accountType.${viewer.accountType}`)}</small>
    </>
  );

  return (
    <details
      ref={details}
      className={styles.menu}
      onToggle={({ currentTarget }) => setPanel(currentTarget.open ? 'open' : 'closed')}
    >
      <summary>
        <span className="visually-hidden">{t('account.menu')}</span>
        <Avatar name={viewer.firstname} picture={viewer.picture && fileUrl(viewer.picture)} />
        <span className={styles.who}>{who}</span>
        {unread > 0 && (
          <>
            <span className={styles.count}>{t('notifications.new', { count: unread })}</span>
            <span className={styles.badge} dir="ltr" aria-hidden>
              {unread > LARGEST_ON_BADGE ? `${LARGEST_ON_BADGE}+` : unread}
            </span>
          </>
        )}
        <Icon of={ChevronDown} size={16} />
      </summary>
      <div className={styles.panel}>
        {panel !== 'unloaded' && <p className={styles.panelWho}>{who}</p>}
        {panel !== 'unloaded' && (
          <AccountPanel
            viewer={viewer}
            open={panel === 'open'}
            onFollow={() => details.current?.removeAttribute('open')}
          />
        )}
        {/* Outside the part that loads on demand, which may never come. */}
        <SignOutForm className={styles.signOut}>
          <button type="submit">
            <Icon of={LogOut} size={20} className="mirrored" />
            {t('account.signOut')}
          </button>
        </SignOutForm>
      </div>
    </details>
  );
}
