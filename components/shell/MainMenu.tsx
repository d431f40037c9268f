import { ChevronDown } from 'lucide';
import type { ReactNode } from 'react';
import { drawnOnce } from '@/components/ui/drawnOnce';
import { Icon } from '@/components/ui/Icon';
import { useTranslation } from '@/components/ui/texts';
import { useDismiss } from '@/components/ui/useDismiss';
import styles from './MainMenu.module.css';
import { isGroup, type Menu, type MenuGroup, useMenu } from './menu';
import { MenuItemLink } from './MenuItemLink';

function DropDown({ group, onFollow }: { group: MenuGroup } & Pick<Menu, 'onFollow'>): ReactNode {
  const { t } = useTranslation();
  const details = useDismiss();
  const follow: Menu['onFollow'] = (link, event) => {
    details.current?.removeAttribute('open');
    onFollow(link, event);
  };
  return (
    <li>
      <details ref={details}>
        <summary data-active={group.isCurrent || undefined}>
          {t(`menu.${group.label}`)}
          <Icon of={ChevronDown} size={16} />
        </summary>
        <ul className={styles.dropDown}>
          {group.links.map((link) => (
            <MenuItemLink key={link.href} link={link} onFollow={follow} />
          ))}
        </ul>
      </details>
    </li>
  );
}

const Bar = drawnOnce('nav', ({ entries, onFollow }: Menu) => (
  <ul className={styles.bar}>
    {entries.map((entry) =>
      isGroup(entry) ? (
        <DropDown key={entry.label} group={entry} onFollow={onFollow} />
      ) : (
        <MenuItemLink key={entry.href} link={entry} onFollow={onFollow} />
      ),
    )}
  </ul>
));

export function MainMenu(): ReactNode {
  const { t } = useTranslation();
  return <Bar of={useMenu()} aria-label={t('menu.label')} className={`${styles.menu} screen-only`} />;
}
