import type { TFunction } from 'i18next';
import { ChevronDown } from 'lucide';
import type { ReactNode } from 'react';
import type { Facet, FacetOption } from '@shared/catalogue';
import { Button } from '@/components/ui/Button';
import { drawnOnce } from '@/components/ui/drawnOnce';
import { Icon } from '@/components/ui/Icon';
import { useTranslation } from '@/components/ui/texts';
import { useDismiss } from '@/components/ui/useDismiss';
import styles from './FilterBar.module.css';

export const titleOf = (t: TFunction, facet: string, option: FacetOption): string =>
  option.title ?? t(`option.${facet}.${option.value}`);

interface Choosing {
  namespace: string;
  /** By facet. */
  chosen: Record<string, string[]>;
  onToggle: (facet: string, value: string) => void;
}

function FacetMenu({
  facet: { name, options },
  namespace,
  chosen,
  onToggle,
}: Choosing & { facet: Facet }): ReactNode {
  const { t } = useTranslation([namespace, 'common']);
  const [label, values = []] = [t(`facet.${name}`), chosen[name]];
  return (
    <details ref={useDismiss()} name="facet" className={styles.facet}>
      <summary data-chosen={values.length > 0 || undefined}>
        {label}
        {values.length > 0 && <span className={styles.chosenCount}>{values.length}</span>}
        <Icon of={ChevronDown} size={16} />
      </summary>
      <fieldset className={styles.options}>
        <legend className="visually-hidden">{label}</legend>
        {options.map((option) => (
          <label key={option.value}>
            <input
              type="checkbox"
              name={name}
              value={option.value}
              checked={values.includes(option.value)}
              onChange={() => onToggle(name, option.value)}
            />
            {titleOf(t, name, option)} <span>{option.count}</span>
          </label>
        ))}
      </fieldset>
    </details>
  );
}

function Menus({ facets, ...choosing }: Choosing & { facets: Facet[] }): ReactNode {
  const { t } = useTranslation();
  return (
    <>
      {facets
        .filter(({ options }) => options.length > 0)
        .map((facet) => (
          <FacetMenu key={facet.name} facet={facet} {...choosing} />
        ))}
      <noscript>
        <Button type="submit" size="small">
          {t('list.apply')}
        </Button>
      </noscript>
    </>
  );
}

export const FacetMenus = drawnOnce('div', Menus);
