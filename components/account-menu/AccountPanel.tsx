import { LogOut } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { fullName, type Viewer } from '@shared/accounts';
import { useSignOut } from '@/components/layout/session';
import { UnreadPanel } from '@/components/notifications/UnreadPanel';
import { ErrorNotice } from '@/components/ui/ErrorNotice';
import { Link } from '@/components/ui/Link';
import { useTranslation } from '@/components/ui/useTranslation';
import styles from './AccountPanel.module.css';
import { accountLinks } from './links';

interface AccountPanelProps {
  viewer: Viewer;
  open: boolean;
  onFollow: () => void;
}

export default function AccountPanel({ viewer, open, onFollow }: AccountPanelProps): ReactNode {
  const { t } = useTranslation();
  const { signOut } = useSignOut();
  const [failure, setFailure] = useState<unknown>();

  return (
    <div className={styles.panel}>
      <p className={styles.who}>
        <bdi>{fullName(viewer)}</bdi>
        <small>{t(`accountType.${viewer.accountType}`)}</small>
      </p>
      <UnreadPanel open={open} onFollow={onFollow} />
      <ul className={styles.links}>
        {accountLinks(viewer).map(({ label, href, icon: Icon }) => (
          <li key={label}>
            <Link href={href} onClick={onFollow}>
              <Icon size={20} />
              {t(`account.${label}`)}
            </Link>
          </li>
        ))}
        <li>
          <button type="button" onClick={() => void signOut().catch(setFailure)}>
            <LogOut size={20} className="mirrored" />
            {t('account.signOut')}
          </button>
        </li>
      </ul>
      <ErrorNotice error={failure} />
    </div>
  );
}
