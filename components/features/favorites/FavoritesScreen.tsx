import { Columns2, Heart } from 'lucide';
import { type ReactNode, useMemo } from 'react';
import { COMPARED_JOBS } from '@shared/limits';
import { CardGrid, EntryCard } from '@/components/catalogue/EntryCard';
import { useRememberedFilters } from '@/components/catalogue/useRememberedFilters';
import { PageHead } from '@/components/ui/PageHead';
import { kindIcon, useKindName } from '@/components/catalogue/kind-looks';
import { ButtonLink } from '@/components/ui/Button';
import { ChipLink } from '@/components/ui/Chip';
import { EmptyState } from '@/components/ui/EmptyState';
import { Page, Row, Stack } from '@/components/ui/Layout';
import { PageHeader } from '@/components/ui/PageHeader';
import { Pagination } from '@/components/ui/Pagination';
import { useTranslation } from '@/components/ui/texts';
import { entryPath, hasPages, paths } from '@/services/paths';
import { withQuery } from '@/services/query';
import type { FavoritesPage } from '@/services/server/load-favorites';
import { FavoriteTabs } from './FavoriteTabs';

/** A card whose heart is pressed stays until the next load, so that a slip can be undone. */
export function FavoritesScreen({ favorites: { data, meta }, tab }: FavoritesPage): ReactNode {
  const { t } = useTranslation('favorites');
  const nameOf = useKindName();
  const title = t('common:account.favorites');
  const shown = data.filter(({ kind }) => hasPages(kind));
  const jobs = shown.filter(({ kind }) => kind === 'jobs').map(({ entry }) => entry.slug);
  useRememberedFilters(useMemo(() => ({ tab: tab ? [tab] : [] }), [tab]));

  return (
    <Page>
      <PageHead title={title} unlisted />
      <PageHeader title={title} intro={t('intro')} icon={Heart}>
        {jobs.length >= COMPARED_JOBS.min && (
          <Row>
            <ButtonLink
              href={paths.comparison(jobs.slice(0, COMPARED_JOBS.max))}
              variant="accent"
              size="small"
              icon={Columns2}
            >
              {t('compare')}
            </ButtonLink>
          </Row>
        )}
      </PageHeader>
      <Stack>
        {meta.counts.length > 0 && (
          <Row role="navigation" aria-label={t('kinds')}>
            <ChipLink href={paths.favorites} aria-current={tab === null}>
              {t('search:type.all')}
            </ChipLink>
            <FavoriteTabs counts={meta.counts} current={tab} />
          </Row>
        )}
        {shown.length === 0 ? (
          <EmptyState icon={Heart} title={t('empty')} text={t('common:favorite.how')}>
            <ButtonLink href={paths.jobs} variant="accent">
              {t('search:none.browse')}
            </ButtonLink>
          </EmptyState>
        ) : (
          <>
            <h2 className="visually-hidden">{tab ? nameOf(tab) : t('search:type.all')}</h2>
            <CardGrid>
              {shown.map(({ kind, entry }) => (
                <EntryCard
                  key={entry.documentId}
                  entry={entry}
                  href={entryPath({ ...entry, type: kind })}
                  icon={kindIcon(kind)}
                  kicker={nameOf(kind)}
                />
              ))}
            </CardGrid>
          </>
        )}
      </Stack>
      <Pagination
        {...meta.pagination}
        hrefOf={(page) => withQuery(paths.favorites, { tab: tab ?? undefined, page })}
      />
    </Page>
  );
}
