import { Search, SearchX } from 'lucide';
import { useRouter } from 'next/router';
import type { ReactNode, SubmitEvent } from 'react';
import { MAX_LENGTH } from '@shared/limits';
import type { SearchHit, SearchResults } from '@shared/search';
import { CardGrid, EntryCard } from '@/components/catalogue/EntryCard';
import { PageHead } from '@/components/ui/PageHead';
import { ButtonLink } from '@/components/ui/Button';
import { EmptyState } from '@/components/ui/EmptyState';
import { Page, Section, Stack } from '@/components/ui/Layout';
import { Notice } from '@/components/ui/Notice';
import { PageHeader } from '@/components/ui/PageHeader';
import { Pagination } from '@/components/ui/Pagination';
import { ReachPerson } from '@/components/ui/ReachPerson';
import { SearchField } from '@/components/ui/SearchField';
import { useTranslation } from '@/components/ui/texts';
import { useFormat } from '@/components/ui/useFormat';
import { entryPath, paths } from '@/services/paths';
import { withQuery } from '@/services/query';
import type { SearchView } from '@/services/search';
import { resultsPath } from '@/services/search-paths';
import type { SearchPage } from '@/services/server/load-search';
import { Examples } from './Examples';
import { TagLinks, TypeTabs } from './ResultFilters';
import styles from './Search.module.css';
import { SearchTips } from './SearchTips';
import { kindIcon, useKindName } from '@/components/catalogue/kind-looks';

function Hits({ hits }: { hits: SearchHit[] }): ReactNode {
  const nameOf = useKindName();
  return (
    <CardGrid>
      {hits.map((hit) => (
        <EntryCard
          key={hit.documentId}
          entry={{ ...hit, summary: hit.desc }}
          href={entryPath(hit)}
          icon={kindIcon(hit.type)}
          kicker={nameOf(hit.type)}
        />
      ))}
    </CardGrid>
  );
}

function Results({ view, results: { data, meta } }: { view: SearchView; results: SearchResults }): ReactNode {
  const { t } = useTranslation('search');
  const format = useFormat();
  const count = meta.pagination.total;
  const isUnanswered = !meta.distress && (meta.approximate || data.length === 0);
  return (
    <>
      <Stack>
        {meta.distress && <ReachPerson urgent />}
        {meta.counts.length > 0 && <TypeTabs view={view} counts={meta.counts} />}
        <TagLinks view={view} tags={meta.tags} />
        {meta.approximate && data.length > 0 && <Notice>{t('approximate')}</Notice>}
        <h2 aria-live="polite" className={data.length > 0 ? styles.count : 'visually-hidden'}>
          {view.tags?.length
            ? t('tagged', { tags: format.list(view.tags), results: t('count', { count }) })
            : t('count', { count })}
        </h2>
        {data.length === 0 ? (
          <EmptyState icon={SearchX} title={t('none.title')} text={<SearchTips />}>
            <ButtonLink href={withQuery(paths.assistant, { q: view.word })}>{t('none.ask')}</ButtonLink>
            <ButtonLink href={paths.jobs} variant="outline">
              {t('none.browse')}
            </ButtonLink>
          </EmptyState>
        ) : (
          <Hits hits={data} />
        )}
        {meta.nearest.length > 0 && (
          <Section title={t('none.nearest')}>
            <Hits hits={meta.nearest} />
          </Section>
        )}
        {isUnanswered && <ReachPerson />}
      </Stack>
      <Pagination {...meta.pagination} hrefOf={(page) => resultsPath({ ...view, page })} />
    </>
  );
}

export function SearchScreen({ view, outcome }: SearchPage): ReactNode {
  const { t } = useTranslation('search');
  const router = useRouter();
  const hasResults = typeof outcome !== 'string';
  const title = t(hasResults ? 'results' : 'title');

  function submit(event: SubmitEvent<HTMLFormElement>): void {
    event.preventDefault();
    void router.push(resultsPath({ word: String(new FormData(event.currentTarget).get('word')).trim() }));
  }

  return (
    <Page>
      <PageHead title={hasResults && view.word ? `${title}: ${view.word}` : title} unlisted />
      <PageHeader title={title} icon={Search}>
        <form className={styles.form} onSubmit={submit}>
          <SearchField
            key={view.word}
            name="word"
            defaultValue={view.word}
            aria-label={t('words')}
            placeholder={t('hint')}
            submitLabel={t('submit')}
          />
        </form>
      </PageHeader>
      {hasResults ? (
        <Results view={view} results={outcome} />
      ) : (
        <Stack>
          {outcome !== 'empty' && <Notice tone="error">{t(outcome, { max: MAX_LENGTH.query })}</Notice>}
          {outcome === 'too-long' && <ReachPerson />}
          <Examples />
        </Stack>
      )}
    </Page>
  );
}
