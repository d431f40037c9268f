import { useRouter } from 'next/router';
import type { ReactNode } from 'react';
import { pathOf } from '@/services/query';
import { ChipLink } from './Chip';
import { Row } from './Layout';
import styles from './PageTabs.module.css';

/** Links between sibling pages, with the open one marked. */
export function PageTabs({
  label,
  tabs,
}: {
  label: string;
  tabs: { href: string; title: string }[];
}): ReactNode {
  const path = pathOf(useRouter().asPath);
  return (
    <nav aria-label={label} className="screen-only">
      <Row className={styles.tabs}>
        {tabs.map(({ href, title }) => (
          <ChipLink key={href} href={href} aria-current={href === path ? 'page' : undefined}>
            {title}
          </ChipLink>
        ))}
      </Row>
    </nav>
  );
}
