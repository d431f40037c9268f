import type { ReactNode } from 'react';
import { SPOKEN_LANGUAGES, type Wish } from '@shared/advisors';
import { GENDERS } from '@shared/scales';
import { Select } from '@/components/ui/Select';
import { useTranslation } from '@/components/ui/texts';
import styles from './Advisors.module.css';

interface WishFiltersProps {
  wish: Wish;
  /** Left out where the field is chosen elsewhere. */
  fields?: { slug: string; title: string }[];
  /** Without it, they are a plain form's fields. */
  onChange?: (wish: Wish) => void;
  children?: ReactNode;
}

/** Needs the `advisors` translations. */
export function WishFilters({ wish, fields, onChange, children }: WishFiltersProps): ReactNode {
  const { t } = useTranslation('advisors');
  const select = (name: keyof Wish, options: [value: string, label: string][]): ReactNode => (
    <label>
      <span>{t(`filter.${name}`)}</span>
      <Select
        name={name}
        defaultValue={wish[name] ?? ''}
        onChange={({ target }) => onChange?.({ ...wish, [name]: target.value || undefined })}
      >
        <option value="">{t('filter.any')}</option>
        {options.map(([value, label]) => (
          <option key={value} value={value}>
            {label}
          </option>
        ))}
      </Select>
    </label>
  );
  return (
    <div className={styles.filters}>
      {fields &&
        select(
          'field',
          fields.map(({ slug, title }) => [slug, title]),
        )}
      {select(
        'language',
        SPOKEN_LANGUAGES.map((code) => [code, t(`language.${code}`)]),
      )}
      {select(
        'gender',
        GENDERS.map((gender) => [gender, t(`gender.${gender}`)]),
      )}
      {children}
    </div>
  );
}
