import type { ReactNode } from 'react';
import type { Viewer } from '@shared/accounts';
import { UnreadPanel } from '@/components/features/notifications/UnreadPanel';
import { Icon } from '@/components/ui/Icon';
import { Link } from '@/components/ui/Link';
import { useTranslation } from '@/components/ui/texts';
import styles from './AccountMenu.module.css';
import { accountLinks } from './links';

interface AccountPanelProps {
  viewer: Viewer;
  open: boolean;
  onFollow: () => void;
}

export default function AccountPanel({ viewer, open, onFollow }: AccountPanelProps): ReactNode {
  const { t } = useTranslation();
  return (
    <>
      <UnreadPanel open={open} onFollow={onFollow} />
      <ul className={styles.links}>
        {accountLinks(viewer).map(({ label, href, icon }) => (
          <li key={label}>
            <Link href={href} onClick={onFollow}>
              <Icon of={icon} size={20} />
              {t(`account.${label}`)}
            </Link>
          </li>
        ))}
      </ul>
    </>
  );
}
