import { type IconNode, SearchX } from 'lucide';
import { Fragment, type ReactNode } from 'react';
import type { Card, CatalogueList } from '@shared/catalogue';
import { PageHead } from '@/components/ui/PageHead';
import { ButtonLink } from '@/components/ui/Button';
import { EmptyState } from '@/components/ui/EmptyState';
import { Page, Stack } from '@/components/ui/Layout';
import { PageHeader } from '@/components/ui/PageHeader';
import { Pagination } from '@/components/ui/Pagination';
import { ReachPerson } from '@/components/ui/ReachPerson';
import { useTranslation } from '@/components/ui/texts';
import { useAppSelector } from '@/store';
import { CardGrid } from './EntryCard';
import { FilterBar } from './FilterBar';
import styles from './ListScreen.module.css';
import { useListFilters } from './useListFilters';

interface ListScreenProps<Item extends Card> {
  list: CatalogueList<Item>;
  /** Has the plural `count`, `facet.<name>`, `option.<name>.<value>` for fixed choices, and any `sort.<name>` of its own. */
  namespace: string;
  title: string;
  intro: string;
  icon: IconNode;
  renderCard: (item: Item) => ReactNode;
  /** Buttons or tabs inside the heading. */
  actions?: ReactNode;
  /** Replaces the filters and results, for a list that has nothing to filter. */
  instead?: ReactNode;
  /** Shown between the heading and the filters. */
  children?: ReactNode;
}

export function ListScreen<Item extends Card>({
  list,
  namespace,
  title,
  intro,
  icon,
  renderCard,
  actions,
  instead,
  children,
}: ListScreenProps<Item>): ReactNode {
  const { t } = useTranslation();
  const control = useListFilters(list);
  const loading = useAppSelector(({ status }) => status.loading);

  return (
    <Page>
      <PageHead title={title} description={intro} />
      <PageHeader title={title} intro={intro} icon={icon}>
        {actions}
      </PageHeader>
      {list.meta.distress && <ReachPerson urgent />}
      {children}
      {instead || (
        <Stack>
          <FilterBar meta={list.meta} namespace={namespace} control={control} />
          {list.data.length === 0 ? (
            <EmptyState icon={SearchX} title={t('list.emptyTitle')} text={t('list.emptyText')}>
              <ButtonLink href={control.path}>{t('list.showAll')}</ButtonLink>
            </EmptyState>
          ) : (
            <div aria-busy={loading} className={styles.results}>
              <h2 className="visually-hidden">{t('list.results')}</h2>
              <CardGrid>
                {list.data.map((item) => (
                  <Fragment key={item.documentId}>{renderCard(item)}</Fragment>
                ))}
              </CardGrid>
            </div>
          )}
        </Stack>
      )}
      <Pagination {...list.meta.pagination} hrefOf={(page) => control.hrefWith({ page: [String(page)] })} />
    </Page>
  );
}
