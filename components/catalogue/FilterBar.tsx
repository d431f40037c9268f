import { X } from 'lucide';
import type { ReactNode } from 'react';
import type { CatalogueList } from '@shared/catalogue';
import { localisedPath } from '@shared/locales';
import { ButtonLink } from '@/components/ui/Button';
import { ChipLink } from '@/components/ui/Chip';
import { Icon } from '@/components/ui/Icon';
import { Row } from '@/components/ui/Layout';
import { useLocale } from '@/components/ui/locale';
import { Select } from '@/components/ui/Select';
import { useTranslation } from '@/components/ui/texts';
import { FacetMenus, titleOf } from './FacetMenus';
import styles from './FilterBar.module.css';
import { ListSearch } from './ListSearch';
import type { ListControl } from './useListFilters';

const toggled = (values: string[] = [], value: string): string[] =>
  values.includes(value) ? values.filter((other) => other !== value) : [...values, value];

interface FilterBarProps {
  meta: CatalogueList['meta'];
  namespace: string;
  control: ListControl;
}

/** A plain form, so it also works without script. */
export function FilterBar({
  meta: { facets, sorts, pagination, q },
  namespace,
  control,
}: FilterBarProps): ReactNode {
  const { t } = useTranslation([namespace, 'common']);
  const locale = useLocale();
  const chosen = Object.fromEntries(facets.map(({ name }) => [name, control.filters[name] ?? []]));
  const onToggle = (name: string, value: string): void =>
    control.change({ [name]: toggled(chosen[name], value) });
  const active = facets.flatMap(({ name, options }) =>
    options.filter(({ selected }) => selected).map((option) => ({ name, option })),
  );

  return (
    <form
      autoComplete="off"
      action={localisedPath(control.path, locale)}
      aria-label={t('list.filters')}
      className={`${styles.bar} screen-only`}
      onSubmit={(event) => {
        event.preventDefault();
        control.change({ q: [String(new FormData(event.currentTarget).get('q') ?? '').trim()] });
      }}
    >
      {q !== null && <ListSearch q={q} />}
      <FacetMenus className={styles.facets} of={{ facets, namespace, chosen, onToggle }} />

      {(active.length > 0 || q) && (
        <Row>
          {q && (
            <ChipLink
              href={control.hrefWith({ q: [] })}
              scroll={false}
              aria-label={t('list.remove', { title: q })}
            >
              <bdi className={styles.words}>{q}</bdi>
              <Icon of={X} size={16} />
            </ChipLink>
          )}
          {active.map(({ name, option }) => (
            <ChipLink
              key={`${name} ${option.value}`}
              href={control.hrefWith({ [name]: toggled(control.filters[name], option.value) })}
              scroll={false}
              aria-label={t('list.remove', { title: titleOf(t, name, option) })}
            >
              {titleOf(t, name, option)}
              <Icon of={X} size={16} />
            </ChipLink>
          ))}
          <ButtonLink href={control.path} scroll={false} variant="quiet" size="small">
            {t('list.clear')}
          </ButtonLink>
        </Row>
      )}

      <div className={styles.status}>
        <p role="status">{t('count', { count: pagination.total })}</p>
        {sorts.length > 1 && pagination.total > 0 && (
          <label className={styles.sort}>
            {t('list.sort')}
            <Select
              name="sort"
              value={control.filters.sort?.[0] ?? sorts[0]}
              onChange={({ target }) =>
                control.change({ sort: target.value === sorts[0] ? [] : [target.value] })
              }
            >
              {sorts.map((sort) => (
                <option key={sort} value={sort}>
                  {t(`sort.${sort}`)}
                </option>
              ))}
            </Select>
          </label>
        )}
      </div>
    </form>
  );
}
