import { SearchX, Sparkles } from 'lucide';
import { memo, type ReactNode } from 'react';
import { FEWEST_CHOICES } from '@shared/admission-list';
import {
  type Assessments,
  NEAR_MARKS,
  type PlanFilters,
  type PlanOptions,
  STANDINGS,
} from '@shared/study-plan';
import { CardGrid } from '@/components/catalogue/EntryCard';
import { RehearsalNotice } from '@/components/features/studies/RehearsalNotice';
import { ButtonLink } from '@/components/ui/Button';
import { EmptyState } from '@/components/ui/EmptyState';
import { Icon } from '@/components/ui/Icon';
import { Section, SmallPrint } from '@/components/ui/Layout';
import { Link } from '@/components/ui/Link';
import { Notice } from '@/components/ui/Notice';
import { Pagination } from '@/components/ui/Pagination';
import { PrintButton } from '@/components/ui/ShareActions';
import { useTranslation } from '@/components/ui/texts';
import { paths } from '@/services/paths';
import { type LinkedMarks, marksQuery, writeChange } from '@/services/plan-links';
import { withQuery } from '@/services/query';
import { Groups } from './Groups';
import { PlanCard } from './PlanCard';
import styles from './Results.module.css';
import { pathOfView } from './list/views';
import { useChangeWording } from './useChangeWording';
import { WhatIfs } from './WhatIfs';

interface AssessedListProps {
  assessments: Assessments;
  options: PlanOptions;
  filters: PlanFilters;
  linked: LinkedMarks | null;
  hasBlanks: boolean;
  shortlisted: string[];
}

/** Drawn again only for a new reply, so that typing a mark stays quick. */
export const AssessedList = memo(function AssessedList({
  assessments: { data, meta },
  options,
  filters,
  linked,
  hasBlanks,
  shortlisted,
}: AssessedListProps): ReactNode {
  const { t } = useTranslation('plan');
  const describe = useChangeWording(options.subjects);
  const { standing, opening, counts, average, hasMarks, orderedByInterests, whatIf, facets, pagination } =
    meta;
  const meaning =
    standing === 'nearly' && !hasMarks
      ? 'nearlyWithoutMarks'
      : standing === 'check' && hasBlanks
        ? 'checkWithBlanks'
        : standing;
  const isFilteredOut = STANDINGS.every((name) => counts[name] === 0);
  const view = opening ? { opening: writeChange(opening) } : { standing };
  const hrefOf = (query: Record<string, string | number | undefined>): string =>
    withQuery(paths.studyPlan, { ...filters, ...(linked && marksQuery(linked)), ...query });

  return (
    <Section id="programmes" title={t('results')} action={<PrintButton />}>
      <nav aria-label={t('standing.label')} className={styles.standings}>
        {STANDINGS.map((name) => (
          <Link
            key={name}
            href={hrefOf({ standing: name })}
            scroll={false}
            data-standing={name}
            aria-current={(!opening && name === standing) || undefined}
          >
            <strong>{counts[name]}</strong> {t(`standing.${name}`)}
          </Link>
        ))}
      </nav>
      {opening ? (
        <Notice>
          <strong>{describe(opening, pagination.total)}</strong>
        </Notice>
      ) : (
        <p className={styles.meaning}>{t(`meaning.${meaning}`, { marks: NEAR_MARKS })}</p>
      )}
      {counts.open + counts.check > FEWEST_CHOICES && (
        <ButtonLink href={pathOfView('draft')} variant="accent" className="screen-only">
          {t('saved.draft')}
        </ButtonLink>
      )}
      <RehearsalNotice programmes={data} />
      <WhatIfs
        whatIf={whatIf}
        subjects={options.subjects}
        isHopeful={hasBlanks}
        hrefOf={(change) => `${hrefOf({ opening: writeChange(change) })}#programmes`}
      />
      <Groups
        facets={facets}
        options={options}
        filters={filters}
        hrefOf={(chosen) => hrefOf({ ...chosen, ...view })}
      />
      {orderedByInterests && (
        <SmallPrint>
          <Icon of={Sparkles} size={14} /> {t('interests.known')}
        </SmallPrint>
      )}
      {data.length === 0 ? (
        <EmptyState
          icon={SearchX}
          heading="h3"
          title={t('empty.title')}
          text={t(isFilteredOut ? 'empty.filters' : 'empty.standing')}
        />
      ) : (
        <CardGrid>
          {data.map((programme) => (
            <PlanCard
              key={programme.slug}
              programme={programme}
              average={average}
              shortlisted={shortlisted}
            />
          ))}
        </CardGrid>
      )}
      <Pagination {...pagination} hrefOf={(page) => `${hrefOf({ ...view, page })}#programmes`} />
      {!orderedByInterests && (
        <SmallPrint className="screen-only">
          <Link href={paths.careerTest}>{t('interests.unknown')}</Link>
        </SmallPrint>
      )}
    </Section>
  );
});
