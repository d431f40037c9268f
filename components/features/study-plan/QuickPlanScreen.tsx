import { Percent, SearchX } from 'lucide';
import { type ReactNode, useEffect } from 'react';
import { CardGrid } from '@/components/catalogue/EntryCard';
import { NotPublished } from '@/components/features/studies/NotPublished';
import { RehearsalNotice } from '@/components/features/studies/RehearsalNotice';
import { WhoMayApply } from '@/components/features/studies/WhoMayApply';
import { useViewer } from '@/components/ui/frame';
import { Link } from '@/components/ui/Link';
import { isLeaving } from '@/components/ui/session/history';
import { Button } from '@/components/ui/Button';
import { EmptyState } from '@/components/ui/EmptyState';
import { Panel, Row, Section } from '@/components/ui/Layout';
import { Notice } from '@/components/ui/Notice';
import { Pagination } from '@/components/ui/Pagination';
import { PrintButton } from '@/components/ui/ShareActions';
import { useTranslation } from '@/components/ui/texts';
import { paths } from '@/services/paths';
import { withQuery } from '@/services/query';
import type { QuickPlan } from '@/services/server/load-study-plan';
import { useAppDispatch, useAppSelector } from '@/store';
import { averageEntered } from '@/store/subjects';
import { FilterForm } from './FilterForm';
import { Groups } from './Groups';
import styles from './Inputs.module.css';
import { PlanCard } from './PlanCard';
import { PlanPage } from './PlanPage';

function PercentageField({ typed, problem }: Pick<QuickPlan, 'typed' | 'problem'>): ReactNode {
  const { t } = useTranslation(['plan', 'errors']);
  return (
    <div className={styles.field}>
      <label htmlFor="percentage">{t('quick.label')}</label>
      <Row>
        <input
          id="percentage"
          name="percentage"
          defaultValue={typed}
          inputMode="decimal"
          dir="ltr"
          autoComplete="off"
          aria-invalid={problem !== null}
          aria-describedby={problem ? 'percentage-error' : undefined}
          className={`${styles.control} ${styles.percentage}`}
        />
        <Button type="submit" variant="accent">
          {t('quick.submit')}
        </Button>
      </Row>
      {problem && (
        <p id="percentage-error" role="alert" className={styles.error}>
          {t('quick.refused', { typed, reason: t(`errors:field.${problem}`) })}
        </p>
      )}
    </div>
  );
}

export function QuickPlanScreen({
  options,
  filters,
  typed,
  problem,
  found,
  shortlisted,
}: QuickPlan): ReactNode {
  const { t } = useTranslation('plan');
  const dispatch = useAppDispatch();
  const userId = useViewer()?.id ?? null;
  // After a sign-in the address may still carry the visitor's percentage, which waits for "Is this yours?".
  const isOwn = useAppSelector(
    ({ status, session, leftovers }) =>
      status.restored && session.userId === userId && leftovers?.subjects.average === undefined,
  );
  const next = found?.meta.next;
  const percentage = found?.meta.percentage;
  const isUnpublished = found?.data.length === 0 && !next && Object.keys(filters).length === 0;

  useEffect(() => {
    if (isOwn && typeof percentage === 'number' && !isLeaving()) dispatch(averageEntered(percentage));
  }, [dispatch, isOwn, percentage]);

  return (
    <PlanPage tab="quick">
      <Panel className="screen-only">
        <FilterForm
          path={paths.quickPlan}
          options={options}
          filters={filters}
          clearHref={withQuery(paths.quickPlan, { percentage: typed })}
        >
          <PercentageField typed={typed} problem={problem} />
        </FilterForm>
      </Panel>
      {!found && <EmptyState icon={Percent} title={t('quick.startTitle')} text={t('quick.startText')} />}
      {isUnpublished && <NotPublished />}
      {found && !isUnpublished && (
        <Section id="programmes" title={t('results')} action={<PrintButton />}>
          <p role="status">
            <span>
              {t('quick.found', { count: found.meta.pagination.total, percentage: found.meta.percentage })}
            </span>{' '}
            {next && (
              <span>{`${t('quick.next', { percentage: next.percentage })} ${t('whatIf.opens', { count: next.opens })}`}</span>
            )}
          </p>
          {found.data.length === 0 ? (
            <EmptyState icon={SearchX} heading="h3" title={t('empty.title')} text={t('quick.empty')} />
          ) : (
            <>
              <Notice>
                {t('quick.averageOnly')}{' '}
                <Link href={withQuery(paths.studyPlan, filters)}>{t('quick.checkSubjects')}</Link>
              </Notice>
              <RehearsalNotice programmes={found.data} />
              <Groups
                facets={found.meta.facets}
                options={options}
                filters={filters}
                hrefOf={(chosen) => withQuery(paths.quickPlan, { percentage: typed, ...chosen })}
              />
              <CardGrid>
                {found.data.map((programme) => (
                  <PlanCard
                    key={programme.slug}
                    programme={programme}
                    average={found.meta.percentage}
                    shortlisted={shortlisted}
                  />
                ))}
              </CardGrid>
            </>
          )}
          <Pagination
            {...found.meta.pagination}
            hrefOf={(page) =>
              `${withQuery(paths.quickPlan, { percentage: typed, ...filters, page })}#programmes`
            }
          />
        </Section>
      )}
      {options.tracks.length > 0 && <WhoMayApply />}
    </PlanPage>
  );
}
