import { ChevronDown, Search } from 'lucide';
import { useRouter } from 'next/router';
import { type FormEvent, memo, type ReactNode, useEffect, useRef } from 'react';
import { MAX_LENGTH } from '@shared/limits';
import { localisedPath } from '@shared/locales';
import { PLAN_CHOICE_FILTERS, type PlanFilters, type PlanOptions } from '@shared/study-plan';
import { Button, ButtonLink } from '@/components/ui/Button';
import { Icon } from '@/components/ui/Icon';
import { Row } from '@/components/ui/Layout';
import { useLocale } from '@/components/ui/locale';
import { Select } from '@/components/ui/Select';
import { useTranslation } from '@/components/ui/texts';
import { type LinkedMarks, marksQuery } from '@/services/plan-links';
import { withQuery } from '@/services/query';
import styles from './Inputs.module.css';

const SELECTS = [...PLAN_CHOICE_FILTERS, 'track'] as const;

interface FilterFormProps {
  path: string;
  options: PlanOptions;
  filters: PlanFilters;
  /** The address with no filters. */
  clearHref: string;
  /** Marks that came in the address, and stay in it. */
  linked?: LinkedMarks | null;
  /** The form's own first field. */
  children?: ReactNode;
}

/** A plain form, so it also works without script. */
export const FilterForm = memo(function FilterForm({
  path,
  options,
  filters,
  clearHref,
  linked,
  children,
}: FilterFormProps): ReactNode {
  const { t } = useTranslation(['plan', 'studies']);
  const router = useRouter();
  const locale = useLocale();
  const form = useRef<HTMLFormElement>(null);

  // The fields follow the address, as after Back, without being remounted, which would drop the focus.
  useEffect(() => {
    const query = new URLSearchParams(location.search);
    for (const field of form.current?.querySelectorAll<HTMLInputElement>('[name]') ?? [])
      field.value = query.get(field.name) ?? '';
  }, [router.asPath]);

  const tracks = options.tracks.map((slug) => ({ slug, title: t(`studies:option.track.${slug}`) }));
  const choices = { ...options.filters, track: tracks };

  function submit(event: FormEvent<HTMLFormElement>): void {
    event.preventDefault();
    const values = Object.fromEntries(new FormData(event.currentTarget)) as Record<string, string>;
    void router.push(withQuery(path, values), undefined, { scroll: false });
  }

  return (
    <form
      autoComplete="off"
      ref={form}
      action={localisedPath(path, locale)}
      onSubmit={submit}
      aria-label={t('filter.label')}
      className={styles.filters}
    >
      {children}
      {Object.entries(linked ? marksQuery(linked) : {}).map(([name, value]) => (
        <input key={name} type="hidden" name={name} defaultValue={value} />
      ))}
      <details className={styles.disclosure} open={Object.keys(filters).length > 0 || undefined}>
        <summary>
          {t('filter.title')}
          <Icon of={ChevronDown} size={18} />
        </summary>
        <div className={styles.fields}>
          {SELECTS.filter((name) => choices[name].length > 0).map((name) => (
            <div key={name} className={styles.field}>
              <label htmlFor={name}>{t(`filter.${name}`)}</label>
              <Select id={name} name={name} defaultValue={filters[name]}>
                <option value="">{t('filter.any')}</option>
                {choices[name].map(({ slug, title }) => (
                  <option key={slug} value={slug}>
                    {title}
                  </option>
                ))}
              </Select>
            </div>
          ))}
          <label className={styles.field}>
            {t('filter.program_name')}
            <input
              name="program_name"
              defaultValue={filters.program_name}
              dir="auto"
              maxLength={MAX_LENGTH.query}
              className={styles.control}
            />
          </label>
          <Row className={styles.apply}>
            <Button type="submit" icon={Search}>
              {t('filter.apply')}
            </Button>
            {Object.keys(filters).length > 0 && (
              <ButtonLink href={clearHref} scroll={false} variant="quiet" size="small">
                {t('filter.clear')}
              </ButtonLink>
            )}
          </Row>
        </div>
      </details>
    </form>
  );
});
