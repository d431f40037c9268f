import { Plus, Scale, X } from 'lucide';
import { type ReactNode, useEffect } from 'react';
import { comparedAs, MAX_COMPARED, type ProgrammeComparison } from '@shared/programme-comparison';
import { RehearsalNotice } from '@/components/features/studies/RehearsalNotice';
import { Button, ButtonLink } from '@/components/ui/Button';
import { EmptyState } from '@/components/ui/EmptyState';
import { ErrorNotice } from '@/components/ui/ErrorNotice';
import { Icon } from '@/components/ui/Icon';
import { Panel, Row, Section, SmallPrint } from '@/components/ui/Layout';
import { Link } from '@/components/ui/Link';
import { inLanguage } from '@/components/ui/locale';
import { Notice } from '@/components/ui/Notice';
import { SearchField } from '@/components/ui/SearchField';
import { ShareActions } from '@/components/ui/ShareActions';
import { useTranslation } from '@/components/ui/texts';
import { useFormat } from '@/components/ui/useFormat';
import { paths } from '@/services/paths';
import type { ComparePage } from '@/services/server/load-choosing';
import { useAppDispatch } from '@/store';
import { codesCompared } from '@/store/compared';
import { PlanPage } from '../PlanPage';
import { ShortlistButton } from '../ShortlistButton';
import { useAssessments } from '../useAssessments';
import { useStudent } from '../useStudent';
import styles from './Compare.module.css';
import { Rows } from './Rows';

function Add({ comparison: { programmes, search } }: { comparison: ProgrammeComparison }): ReactNode {
  const { t } = useTranslation(['compare-programmes', 'studies']);
  const codes = programmes.map(comparedAs);
  if (codes.length >= MAX_COMPARED && !search)
    return <SmallPrint className="screen-only">{t('full')}</SmallPrint>;
  return (
    <Panel className="screen-only">
      <form className={styles.add}>
        {codes.length > 0 && <input type="hidden" name="codes" value={codes.join()} />}
        <label htmlFor="add-programme">{t('add.label')}</label>
        <SearchField
          key={codes.join()}
          id="add-programme"
          name="add"
          defaultValue={search?.text}
          submitLabel={t('add.submit')}
        />
      </form>
      {search && (
        <>
          <p role="status">
            {t(
              search.total === 0 ? 'add.none' : search.total > search.found.length ? 'add.some' : 'add.all',
              {
                text: search.text,
                shown: search.found.length,
                total: search.total,
              },
            )}
          </p>
          <ul className={styles.found}>
            {search.found.map((found) => (
              <li key={found.slug}>
                <Link href={paths.compareProgrammes([...codes, comparedAs(found)])} rel="nofollow">
                  <Icon of={Plus} size={18} />
                  <span>
                    <span {...inLanguage(found.lang)}>{found.title}</span>
                    <small>
                      {[found.code, found.where, found.track && t(`studies:option.track.${found.track}`)]
                        .filter(Boolean)
                        .join(' · ')}
                    </small>
                  </span>
                </Link>
              </li>
            ))}
          </ul>
        </>
      )}
    </Panel>
  );
}

function Compared({ comparison: { programmes, extra }, subjects, shortlisted }: ComparePage): ReactNode {
  const { t } = useTranslation(['compare-programmes', 'plan']);
  const { input, taken, stated } = useStudent(subjects);
  // The marks form starts with the core subjects, which the pupil has not thereby chosen.
  const isUntouched = taken.every(({ group, mark }) => group === 'core' && mark === null);
  const applicant = input && isUntouched ? (stated === undefined ? null : { ...input, subjects: {} }) : input;
  const { assessments, error, busy, retry } = useAssessments(
    applicant && { ...applicant, programmes: programmes.map(({ documentId }) => documentId) },
  );
  const columns = programmes.map((programme) => ({
    programme,
    assessment: assessments?.data.find(({ documentId }) => documentId === programme.documentId)?.assessment,
  }));
  const codes = programmes.map(comparedAs);

  return (
    <Section title={t('title')} className={styles.compared}>
      <ul className={styles.cells} data-columns={programmes.length}>
        {programmes.map((programme) => (
          <li key={programme.slug} className={styles.head}>
            <div>
              <b translate="no">{programme.code}</b>
              <ButtonLink
                href={paths.compareProgrammes([
                  ...codes.filter((code) => code !== comparedAs(programme)),
                  ...extra.slice(0, 1).map(comparedAs),
                ])}
                variant="quiet"
                size="small"
                icon={X}
                rel="nofollow"
                aria-label={t('remove', { name: programme.code ?? programme.title })}
                className="screen-only"
              />
            </div>
            <Link href={paths.study(programme.slug)} {...inLanguage(programme.lang)}>
              {programme.title}
            </Link>
            {!programme.retired && programme.type !== 'postgraduate' && (
              <div className="screen-only">
                <ShortlistButton programme={programme} shortlisted={shortlisted} />
              </div>
            )}
          </li>
        ))}
      </ul>
      <SmallPrint>
        <span>{t(!input ? 'marks.refused' : applicant ? 'marks.used' : 'marks.none')}</span>{' '}
        <Link href={paths.studyPlan} className="screen-only">
          {t(input && !applicant ? 'marks.enter' : 'marks.change')}
        </Link>
      </SmallPrint>
      <ErrorNotice error={error} />
      {Boolean(error) && (
        <Row>
          <Button onClick={retry}>{t('plan:retry')}</Button>
        </Row>
      )}
      <Panel aria-busy={busy}>
        <Rows columns={columns} average={assessments?.meta.average ?? null} />
      </Panel>
      {assessments && <SmallPrint>{t('plan:meaning.open')}</SmallPrint>}
      <RehearsalNotice programmes={programmes} />
      <ShareActions />
    </Section>
  );
}

export function CompareScreen(page: ComparePage): ReactNode {
  const { t } = useTranslation('compare-programmes');
  const format = useFormat();
  const dispatch = useAppDispatch();
  const { programmes, unknown, repeated, extra } = page.comparison;
  useEffect(() => {
    dispatch(codesCompared(programmes.map(comparedAs)));
  }, [dispatch, programmes]);

  return (
    <PlanPage tab="compare">
      {Object.entries({ unknown, repeated, extra: extra.map(comparedAs) })
        .filter(([, names]) => names.length > 0)
        .map(([problem, names]) => (
          <Notice key={problem} tone={problem === 'repeated' ? 'info' : 'error'} className={styles.problem}>
            {t(`problem.${problem}`, { names: format.list(names) })}
          </Notice>
        ))}
      <Add comparison={page.comparison} />
      {programmes.length > 0 ? (
        <Compared {...page} />
      ) : (
        <EmptyState icon={Scale} title={t('empty.title')} text={t('empty.text')}>
          <ButtonLink href={paths.majors} variant="outline">
            {t('empty.majors')}
          </ButtonLink>
        </EmptyState>
      )}
    </PlanPage>
  );
}
