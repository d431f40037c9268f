import { ChevronDown } from 'lucide';
import { useRouter } from 'next/router';
import type { ReactNode } from 'react';
import { Icon } from '@/components/ui/Icon';
import { useTranslation } from '@/components/ui/texts';
import { useDismiss } from '@/components/ui/useDismiss';
import styles from './MainMenu.module.css';
import { isActiveGroup, isGroup, type MenuGroup, useMenu } from './menu';
import { MenuItemLink } from './MenuItemLink';

function DropDown({ group }: { group: MenuGroup }): ReactNode {
  const { t } = useTranslation();
  const { asPath } = useRouter();
  const details = useDismiss();
  return (
    <li>
      <details ref={details}>
        <summary data-active={isActiveGroup(group, asPath) || undefined}>
          {t(`menu.${group.label}`)}
          <Icon of={ChevronDown} size={16} />
        </summary>
        <ul className={styles.dropDown}>
          {group.links.map((link) => (
            <MenuItemLink
              key={link.href}
              link={link}
              t={t}
              onFollow={() => details.current?.removeAttribute('open')}
            />
          ))}
        </ul>
      </details>
    </li>
  );
}

export function MainMenu(): ReactNode {
  const { t } = useTranslation();
  return (
    <nav aria-label={t('menu.label')} className={`${styles.menu} screen-only`}>
      <ul className={styles.bar}>
        {useMenu().map((entry) =>
          isGroup(entry) ? (
            <DropDown key={entry.label} group={entry} />
          ) : (
            <MenuItemLink key={entry.href} link={entry} t={t} />
          ),
        )}
      </ul>
    </nav>
  );
}
