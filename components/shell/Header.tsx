import { Menu } from 'lucide';
import dynamic from 'next/dynamic';
import { type ReactNode, useState } from 'react';
import { Button } from '@/components/ui/Button';
import { Icon } from '@/components/ui/Icon';
import { Unseen } from '@/components/ui/requests/on-demand';
import { useTranslation } from '@/components/ui/texts';
import styles from './Header.module.css';
import { LanguageToggle } from './LanguageToggle';
import { Logo } from './Logo';
import { MainMenu } from './MainMenu';
import type { ShellSlots } from './slots';

const MenuDrawer = dynamic(() => import('./MenuDrawer'), { ssr: false, loading: Unseen });

export function Header({ slots }: { slots: ShellSlots }): ReactNode {
  const { t } = useTranslation();
  const [drawer, setDrawer] = useState<'unloaded' | 'open' | 'closed'>('unloaded');
  return (
    <header className={styles.header}>
      <div className={styles.top}>
        <Button
          variant="quiet"
          className={`${styles.menuButton} screen-only`}
          aria-label={t('menu.open')}
          aria-haspopup="dialog"
          aria-expanded={drawer === 'open'}
          onClick={() => setDrawer('open')}
        >
          <Icon of={Menu} size={24} />
        </Button>
        <Logo />
        <slots.Search />

        <div className={`${styles.actions} screen-only`}>
          <LanguageToggle />
          <slots.Account />
        </div>
      </div>
      <MainMenu />
      {drawer !== 'unloaded' && (
        <MenuDrawer slots={slots} open={drawer === 'open'} onClose={() => setDrawer('closed')} />
      )}
    </header>
  );
}
