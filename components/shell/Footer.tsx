import type { ReactNode } from 'react';
import { useTranslation } from '@/components/ui/texts';
import styles from './Footer.module.css';
import { useFrame, useSiteName } from '@/components/ui/frame';
import { FOOTER_LINKS, isGroup, useMenu } from './menu';
import { MenuItemLink } from './MenuItemLink';

const NETWORKS = ['instagram', 'x', 'linkedin'] as const;

export function Footer(): ReactNode {
  const { t } = useTranslation();
  const { site } = useFrame();
  const siteName = useSiteName();
  // The whole menu is here too: a phone without script cannot open the drawer.
  const menu = useMenu();
  const loose = menu.flatMap((entry) =>
    isGroup(entry) || FOOTER_LINKS.some(({ href }) => href === entry.href) ? [] : entry,
  );
  const groups = [{ label: 'explore', links: loose }, ...menu.filter(isGroup)];

  return (
    <footer className={`${styles.footer} screen-only`}>
      <div className={styles.columns}>
        <div>
          <p className={styles.name}>{siteName}</p>
          <p>{t('footer.about')}</p>
        </div>
        <nav aria-label={t('footer.label')}>
          <ul className={styles.links}>
            {groups.map(({ label, links }) => (
              <li key={label}>
                <strong>{t(`menu.${label}`)}</strong>
                <ul>
                  {links.map((link) => (
                    <MenuItemLink key={link.href} link={link} t={t} />
                  ))}
                </ul>
              </li>
            ))}
          </ul>
        </nav>
        <ul className={styles.small}>
          {FOOTER_LINKS.map((link) => (
            <MenuItemLink key={link.href} link={link} t={t} />
          ))}
          {NETWORKS.filter((network) => site[network]).map((network) => (
            <li key={network}>
              <a href={site[network]} rel="noopener noreferrer">
                {t(`footer.${network}`)}
              </a>
            </li>
          ))}
        </ul>
      </div>
    </footer>
  );
}
