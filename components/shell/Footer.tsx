import type { ReactNode } from 'react';
import type { SiteSettings } from '@shared/site';
import { drawnOnce } from '@/components/ui/drawnOnce';
import { useTranslation } from '@/components/ui/texts';
import styles from './Footer.module.css';
import { useFrame, useSiteName } from '@/components/ui/frame';
import { isGroup, type Menu, useMenu } from './menu';
import { MenuItemLink } from './MenuItemLink';

const NETWORKS = ['instagram', 'x', 'linkedin'] as const;

type ColumnsProps = Menu & { site: SiteSettings; siteName: string };

/** The whole menu is here too: a phone without script cannot open the drawer. */
function Columns({ entries, footerLinks, onFollow, site, siteName }: ColumnsProps): ReactNode {
  const { t } = useTranslation();
  const loose = entries.flatMap((entry) =>
    isGroup(entry) || footerLinks.some(({ href }) => href === entry.href) ? [] : entry,
  );
  const groups = [{ label: 'explore', links: loose }, ...entries.filter(isGroup)];

  return (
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
                  <MenuItemLink key={link.href} link={link} onFollow={onFollow} />
                ))}
              </ul>
            </li>
          ))}
        </ul>
      </nav>
      <ul className={styles.small}>
        {footerLinks.map((link) => (
          <MenuItemLink key={link.href} link={link} onFollow={onFollow} />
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
  );
}

const Frame = drawnOnce('footer', Columns);

export function Footer(): ReactNode {
  const of = { ...useMenu(), site: useFrame().site, siteName: useSiteName() };
  return <Frame of={of} className={`${styles.footer} screen-only`} />;
}
