import { Check } from 'lucide';
import type { ReactNode } from 'react';
import type { RelatedTag, TypeCount } from '@shared/search';
import { useKindName } from '@/components/catalogue/kind-looks';
import { Badge, ChipLink } from '@/components/ui/Chip';
import { Icon } from '@/components/ui/Icon';
import { Row } from '@/components/ui/Layout';
import { Link } from '@/components/ui/Link';
import { useTranslation } from '@/components/ui/texts';
import type { SearchView } from '@/services/search';
import { resultsPath } from '@/services/search-paths';
import styles from './Search.module.css';
import { withTagToggled } from './tags';

export function TypeTabs({ view, counts }: { view: SearchView; counts: TypeCount[] }): ReactNode {
  const { t } = useTranslation('search');
  const nameOf = useKindName();
  const tabs = [
    { type: undefined, count: counts.reduce((sum, { count }) => sum + count, 0) },
    ...counts,
    ...(view.type && !counts.some(({ type }) => type === view.type) ? [{ type: view.type, count: 0 }] : []),
  ];
  return (
    <nav aria-label={t('types')} className="screen-only">
      <ul className={styles.tabs}>
        {tabs.map(({ type, count }) => (
          <li key={type ?? 'all'}>
            <Link
              href={resultsPath({ ...view, type })}
              scroll={false}
              aria-current={type === view.type ? 'page' : undefined}
            >
              {type ? nameOf(type) : t('type.all')}{' '}
              <Badge tone={type === view.type ? 'tone' : 'plain'}>{count}</Badge>
            </Link>
          </li>
        ))}
      </ul>
    </nav>
  );
}

export function TagLinks({ view, tags }: { view: SearchView; tags: RelatedTag[] }): ReactNode {
  const { t } = useTranslation('search');
  if (tags.length === 0) return null;
  return (
    <Row role="group" aria-label={t('tags')} className="screen-only">
      <span aria-hidden className={styles.tagsLabel}>
        {t('tags')}
      </span>
      {tags.map(({ value, selected }) => (
        <ChipLink
          key={value}
          href={resultsPath({ word: view.word, tags: withTagToggled(view.tags ?? [], value) })}
          scroll={false}
          aria-current={selected || undefined}
        >
          {selected && <Icon of={Check} size={16} />}
          <bdi>{value}</bdi>
        </ChipLink>
      ))}
    </Row>
  );
}
