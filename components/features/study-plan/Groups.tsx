import { ChevronDown, X } from 'lucide';
import { memo, type ReactNode } from 'react';
import type { PlanFacets, PlanFilters, PlanOptions } from '@shared/study-plan';
import { ChipLink } from '@/components/ui/Chip';
import { Icon } from '@/components/ui/Icon';
import { useTranslation } from '@/components/ui/texts';
import inputs from './Inputs.module.css';
import styles from './Results.module.css';

const FACETS = ['category', 'track', 'country_city'] as const;

interface GroupsProps {
  facets: PlanFacets;
  options: PlanOptions;
  filters: PlanFilters;
  hrefOf: (filters: PlanFilters) => string;
}

const Group = memo(function Group(props: { href: string; title: string; count: number }): ReactNode {
  return (
    <ChipLink className={styles.chip} href={props.href}>
      <span>{props.title}</span> <b>{props.count}</b>
    </ChipLink>
  );
});

/** The listed programmes by field, track and place, the largest group first. Each link narrows the list to one. */
export function Groups({ facets, options, filters, hrefOf }: GroupsProps): ReactNode {
  const { t } = useTranslation(['plan', 'studies']);
  const tracks = options.tracks.map((slug) => ({ slug, title: t(`studies:option.track.${slug}`) }));
  const choices = { ...options.filters, track: tracks };

  const groups = FACETS.map((name) => {
    const value = filters[name];
    if (value) {
      const title = choices[name].find(({ slug }) => slug === value)?.title ?? value;
      return (
        <div key={name} className={styles.chips}>
          <ChipLink
            className={styles.chip}
            href={hrefOf({ ...filters, [name]: '' })}
            scroll={false}
            aria-current
            aria-label={t('groups.remove', { title })}
          >
            <span>{title}</span>
            <Icon of={X} size={16} />
          </ChipLink>
        </div>
      );
    }
    const filled = choices[name]
      .map((choice) => ({ ...choice, count: facets[name][choice.slug] ?? 0 }))
      .filter(({ count }) => count > 0)
      .sort((a, b) => b.count - a.count);
    return (
      filled.length > 1 && (
        <details key={name} className={inputs.disclosure}>
          <summary>
            {t(`groups.${name}`)}
            <Icon of={ChevronDown} size={18} />
          </summary>
          <div className={styles.chips}>
            {filled.map(({ slug, title, count }) => (
              <Group
                key={slug}
                href={`${hrefOf({ ...filters, [name]: slug })}#programmes`}
                title={title}
                count={count}
              />
            ))}
          </div>
        </details>
      )
    );
  });
  return (
    groups.some(Boolean) && (
      <nav aria-label={t('groups.label')} className={`${styles.groups} screen-only`}>
        {groups}
      </nav>
    )
  );
}
