import { ArrowDown, BookOpen } from 'lucide';
import { type ReactNode, useDeferredValue } from 'react';
import { PLAN_CHOICE_FILTERS } from '@shared/study-plan';
import { NotPublished } from '@/components/features/studies/NotPublished';
import { WhoMayApply } from '@/components/features/studies/WhoMayApply';
import { useViewer } from '@/components/ui/frame';
import { Icon } from '@/components/ui/Icon';
import { useTranslation } from '@/components/ui/texts';
import { useFormat } from '@/components/ui/useFormat';
import { Button } from '@/components/ui/Button';
import { ErrorNotice } from '@/components/ui/ErrorNotice';
import { Panel, Row, Section, SmallPrint, Stack } from '@/components/ui/Layout';
import { Notice } from '@/components/ui/Notice';
import { OwnDeviceQuestion } from '@/components/ui/session/OwnDevice';
import { paths } from '@/services/paths';
import { coreSubjects, marksQuery } from '@/services/plan-links';
import { withQuery } from '@/services/query';
import type { Planner } from '@/services/server/load-study-plan';
import { useAppDispatch } from '@/store';
import { subjectsCleared } from '@/store/subjects';
import { AssessedList } from './AssessedList';
import { FilterForm } from './FilterForm';
import { LinkedMarksNotice } from './LinkedMarksNotice';
import { MarkFields } from './MarkFields';
import { PlanPage } from './PlanPage';
import { Questions } from './Questions';
import { RefusedMarks } from './RefusedMarks';
import styles from './Results.module.css';
import { StatedAverage } from './StatedAverage';
import { StudentSummary } from './StudentSummary';
import { SubjectPicker } from './SubjectPicker';
import { useAssessments } from './useAssessments';
import { useShortlisted } from './useShortlisted';
import { useStudent } from './useStudent';

function Planning({ options, filters, view, linked, unread, initial, shortlisted }: Planner): ReactNode {
  const { t } = useTranslation('plan');
  const viewer = useViewer();
  const format = useFormat();
  const dispatch = useAppDispatch();
  const student = useStudent(options.subjects);
  const input = linked ? { ...student.answers, ...linked } : student.input;
  const {
    assessments = initial,
    error,
    busy,
    retry,
  } = useAssessments(input && { ...input, ...filters, ...view }, {
    ...(linked ?? { subjects: coreSubjects(options.subjects) }),
    ...filters,
    ...view,
  });
  // Held here too, since the cards come and go as marks change.
  useShortlisted(shortlisted);
  // The tally answers first. The cards follow, and give way to the next key.
  const listed = useDeferredValue(assessments);
  const { counts, average, dependsOn } = assessments.meta;
  const isUnpublished =
    Object.keys(filters).length === 0 && Object.values(initial.meta.counts).every((count) => count === 0);
  const isShown = input !== null && !error && !isUnpublished;
  const sought = filters.program_name
    ? [filters.program_name]
    : PLAN_CHOICE_FILTERS.flatMap(
        (name) => options.filters[name].find(({ slug }) => slug === filters[name])?.title ?? [],
      );
  const marks = Object.values(linked?.subjects ?? student.marks);
  const isComplete = marks.length > 0 && !marks.includes(null);

  return (
    <div className={styles.planner}>
      <Section
        panel
        title={t('subjects.title')}
        icon={BookOpen}
        className="screen-only"
        action={
          !linked && (
            <Button variant="quiet" size="small" onClick={() => dispatch(subjectsCleared())}>
              {t('subjects.clear')}
            </Button>
          )
        }
      >
        <noscript>
          <Notice>{t('needsScript')}</Notice>
        </noscript>
        {sought.length > 0 && (
          // On a phone the filters and their answer are two screens below.
          <Notice>
            <p>{t('sought.text', { names: format.list(sought) })}</p>
            <a href="#programmes">{t('sought.link')}</a>
          </Notice>
        )}
        {unread.length > 0 && <Notice>{t('linked.unread', { parts: format.list(unread) })}</Notice>}
        {linked ? (
          <LinkedMarksNotice
            linked={linked}
            subjects={options.subjects}
            student={student}
            ownHref={withQuery(paths.studyPlan, filters)}
          />
        ) : (
          <>
            <SubjectPicker subjects={options.subjects} />
            <MarkFields student={student} />
            <StatedAverage student={student} />
          </>
        )}
        <Questions dependsOn={dependsOn} />
        <div role="status" className={styles.tally} data-shown={isShown}>
          {isShown && (
            <a href="#programmes">
              <span>
                {isComplete
                  ? t('tally', { count: counts.open })
                  : t('tallyPossible', { count: counts.open + counts.check })}
              </span>
              <Icon of={ArrowDown} size={16} />
            </a>
          )}
          {isShown && average !== null && (
            <span>
              {t(isComplete || average === input.average ? 'average' : 'averageSoFar', {
                average: format.number(average),
              })}
            </span>
          )}
        </div>
        {viewer ? <OwnDeviceQuestion /> : <SmallPrint>{t('subjects.kept')}</SmallPrint>}
      </Section>

      <Stack>
        <div className={styles.printOnly}>
          {linked ? (
            <p>{t('linked.printed')}</p>
          ) : (
            <>
              <StudentSummary student={student} />
              <StatedAverage student={student} />
            </>
          )}
        </div>
        <Panel className="screen-only">
          <FilterForm
            path={paths.studyPlan}
            options={options}
            filters={filters}
            linked={linked}
            clearHref={withQuery(paths.studyPlan, linked ? marksQuery(linked) : {})}
          />
        </Panel>
        {!linked && <RefusedMarks student={student} />}
        <ErrorNotice error={error} />
        {Boolean(error) && (
          <Row>
            <Button onClick={retry}>{t('retry')}</Button>
          </Row>
        )}
        {isUnpublished && <NotPublished />}
        {isShown && (
          <Stack aria-busy={busy || listed !== assessments} className={styles.results}>
            <AssessedList
              assessments={listed}
              options={options}
              filters={filters}
              linked={linked}
              hasBlanks={!isComplete}
              shortlisted={shortlisted}
            />
            <SmallPrint>{t('score.about')}</SmallPrint>
          </Stack>
        )}
        {options.tracks.length > 0 && <WhoMayApply />}
      </Stack>
    </div>
  );
}

/** The frame is outside what each typed digit draws again. */
export function PlannerScreen(planner: Planner): ReactNode {
  return (
    <PlanPage tab="planner" subjects={planner.options.subjects}>
      <Planning {...planner} />
    </PlanPage>
  );
}
