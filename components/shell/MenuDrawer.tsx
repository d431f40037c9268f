import { Icon } from '@/components/ui/Icon';
import { Drawer } from '@/components/ui/mui/Drawer';
import { ChevronDown, X } from 'lucide';
import type { ReactNode } from 'react';
import { Button } from '@/components/ui/Button';
import { useViewer } from '@/components/ui/frame';
import { useTranslation } from '@/components/ui/texts';
import { useBackCloses } from '@/components/ui/useBackCloses';
import { isGroup, type Menu, useMenu } from './menu';
import styles from './MenuDrawer.module.css';
import { MenuItemLink } from './MenuItemLink';
import type { ShellSlots } from './slots';

export default function MenuDrawer({
  slots,
  open,
  onClose,
}: {
  slots: ShellSlots;
  open: boolean;
  onClose: () => void;
}): ReactNode {
  const { t } = useTranslation();
  const viewer = useViewer();
  const { entries, onFollow } = useMenu();
  const follow: Menu['onFollow'] = (link, event) => {
    onClose();
    onFollow(link, event);
  };
  useBackCloses(onClose, open);
  return (
    <Drawer
      open={open}
      onClose={onClose}
      slotProps={{ paper: { className: styles.drawer, 'aria-label': t('menu.label') } }}
    >
      <div className={styles.top}>
        <h2>{t('menu.label')}</h2>
        <Button variant="quiet" size="small" icon={X} aria-label={t('actions.close')} onClick={onClose} />
      </div>
      {!viewer && <slots.VisitorLinks inDrawer />}
      <nav aria-label={t('menu.label')}>
        <ul>
          {entries.map((entry) =>
            isGroup(entry) ? (
              <li key={entry.label} className={styles.group}>
                <details open={entry.isCurrent}>
                  <summary>
                    {t(`menu.${entry.label}`)}
                    <Icon of={ChevronDown} size={18} />
                  </summary>
                  <ul>
                    {entry.links.map((link) => (
                      <MenuItemLink key={link.href} link={link} onFollow={follow} />
                    ))}
                  </ul>
                </details>
              </li>
            ) : (
              <MenuItemLink key={entry.href} link={entry} onFollow={follow} />
            ),
          )}
        </ul>
      </nav>
    </Drawer>
  );
}
