import { useRouter } from 'next/router';
import { useMemo, useState } from 'react';
import type { CatalogueList } from '@shared/catalogue';
import { pathOf, withQuery } from '@/services/query';
import type { ListFilters } from '@/store/filters';
import { useRememberedFilters } from './useRememberedFilters';

export interface ListControl {
  path: string;
  /** Includes a change that is still loading, so that controls answer at once. */
  filters: ListFilters;
  hrefWith: (changes: ListFilters) => string;
  change: (changes: ListFilters) => void;
}

function filtersOf({ meta }: CatalogueList): ListFilters {
  const chosen = meta.facets.map(({ name, options }) => [
    name,
    options.filter(({ selected }) => selected).map(({ value }) => value),
  ]);
  return {
    q: meta.q ? [meta.q] : [],
    ...Object.fromEntries(chosen),
    sort: meta.sort === meta.sorts[0] ? [] : [meta.sort],
  };
}

/** Keeps a list's filters in its address, and brings the last ones back when it is opened with none. */
export function useListFilters(list: CatalogueList): ListControl {
  const router = useRouter();
  const path = pathOf(router.asPath);
  const shown = useMemo(() => filtersOf(list), [list]);
  const [pending, setPending] = useState<{ from: ListFilters; filters: ListFilters }>();
  const filters = pending?.from === shown ? pending.filters : shown;

  useRememberedFilters(shown);

  const hrefWith = (changes: ListFilters): string => withQuery(path, { ...filters, ...changes });
  return {
    path,
    filters,
    hrefWith,
    change(changes) {
      setPending({ from: shown, filters: { ...filters, ...changes } });
      void router.push(hrefWith(changes), undefined, { scroll: false });
    },
  };
}
