import { NotebookPen, Undo2 } from 'lucide';
import { useRouter } from 'next/router';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import type { Applicant } from '@shared/applicant';
import { Button, ButtonLink } from '@/components/ui/Button';
import { ChipLink } from '@/components/ui/Chip';
import { EmptyState } from '@/components/ui/EmptyState';
import { useViewer } from '@/components/ui/frame';
import { Panel, Row, Stack, WithAside } from '@/components/ui/Layout';
import { Link } from '@/components/ui/Link';
import { Notice } from '@/components/ui/Notice';
import { Pending } from '@/components/ui/Pending';
import { useTranslation } from '@/components/ui/texts';
import { paths } from '@/services/paths';
import type { AdmissionListPage } from '@/services/server/load-admission-list';
import { useAppDispatch, useAppSelector, useRestored } from '@/store';
import { choicesKept, type KeptChoice } from '@/store/admission';
import { RefusedMarks } from '../RefusedMarks';
import { StatedAverage } from '../StatedAverage';
import { type Student, useStudent } from '../useStudent';
import { BrowseView } from './BrowseView';
import { idsOf } from './choices';
import { DraftView } from './DraftView';
import styles from './List.module.css';
import { ListView } from './ListView';
import { Offer } from './Offer';
import { TakeAway } from './TakeAway';
import type { ListActions } from './useBrowserList';
import { useListEditor } from './useListEditor';
import { useReview } from './useReview';
import { pathOfView, useView, VIEWS } from './views';

/** Undefined when this browser holds no subjects or marks. A refused mark gives no verdicts at all. */
function applicantOf({ input, taken, stated }: Student): Applicant | undefined {
  if (!input) return { subjects: {} };
  // The form starts with the core subjects, which she has not thereby chosen.
  if (taken.some(({ group, mark }) => group !== 'core' || mark !== null)) return input;
  return stated === undefined ? undefined : { ...input, subjects: {} };
}

interface ListBuilderProps extends Omit<AdmissionListPage, 'saved'> {
  list: ListActions;
  announce: (text: string) => void;
  /** Beside the list. */
  aside: ReactNode;
}

export function ListBuilder({
  list,
  reviewed,
  subjects,
  fields,
  announce,
  aside,
}: ListBuilderProps): ReactNode {
  const { t } = useTranslation(['list', 'plan']);
  const router = useRouter();
  const dispatch = useAppDispatch();
  const viewer = useViewer();
  const restored = useRestored();
  const view = useView();
  const student = useStudent(subjects);
  const applicant = applicantOf(student);
  const review = useReview(list.choices, applicant, reviewed);
  const waiting = useAppSelector(({ admission }) => admission.choices);
  const [taken, setTaken] = useState<{ before: KeptChoice[]; after: KeptChoice[] }>();

  const heading = useRef<HTMLHeadingElement>(null);
  function focusTop(): void {
    heading.current?.focus({ preventScroll: true });
    heading.current?.parentElement?.scrollIntoView({ block: 'start' });
  }
  const shown = useRef(view);
  useEffect(() => {
    if (shown.current !== view) focusTop();
    shown.current = view;
  }, [view]);
  const editor = useListEditor(list, review, announce, focusTop);

  function onTaken(before: KeptChoice[], after: KeptChoice[]): void {
    setTaken({ before, after });
    announce(t('offer.taken'));
    if (view === 'list') focusTop();
    else void router.push(pathOfView('list'), undefined, { shallow: true, scroll: false });
  }

  async function undo(before: KeptChoice[]): Promise<void> {
    focusTop();
    if (await list.replace(before)) announce(t('offer.undone'));
    setTaken(undefined);
  }

  // Once she has added, removed or moved a choice, going back would lose that too.
  const mayUndo = taken && idsOf(taken.after).join() === idsOf(list.choices).join();
  const shared = { fields, subjects, list };
  const views = {
    list: () => <ListView review={review} editor={editor} focusTop={focusTop} />,
    browse: () => (
      <BrowseView
        {...shared}
        applicant={applicant ?? { ...student.answers, subjects: {} }}
        announce={announce}
      />
    ),
    draft: () =>
      applicant ? (
        student.input && <DraftView {...shared} applicant={applicant} onTaken={onTaken} focusTop={focusTop} />
      ) : (
        <EmptyState icon={NotebookPen} heading="h3" title={t('draft.marksTitle')} text={t('draft.marksText')}>
          <ButtonLink href={paths.studyPlan} variant="accent">
            {t('draft.marksLink')}
          </ButtonLink>
        </EmptyState>
      ),
  };
  const hasTools = view === 'list' && list.choices.length > 0;

  const main = (
    <Stack className={styles.builder}>
      <nav aria-label={t('view.label')} className={`${styles.views} screen-only`}>
        {VIEWS.map((name) => (
          <ChipLink
            key={name}
            href={pathOfView(name)}
            shallow
            scroll={false}
            aria-current={name === view || undefined}
          >
            {t(`view.${name}`)}
          </ChipLink>
        ))}
      </nav>
      <h2 ref={heading} tabIndex={-1}>
        {t(`heading.${view}`)}
      </h2>
      <noscript>
        <Notice>{t('needsScript')}</Notice>
      </noscript>
      {viewer && waiting.length > 0 && (
        <Panel className="screen-only">
          <p>{t('offer.waiting', { total: waiting.length })}</p>
          <Offer
            offered={waiting}
            list={list}
            onTaken={(before, after) => {
              dispatch(choicesKept([]));
              onTaken(before, after);
            }}
          />
          <Button variant="quiet" onClick={() => dispatch(choicesKept([]))}>
            {t('offer.discard')}
          </Button>
        </Panel>
      )}
      {mayUndo && view === 'list' && (
        <Row className="screen-only">
          <span>{t('offer.taken')}</span>
          <Button variant="outline" size="small" icon={Undo2} onClick={() => undo(taken.before)}>
            {t('offer.undo')}
          </Button>
        </Row>
      )}
      <StatedAverage student={student} />
      <RefusedMarks student={student}>
        <Link href={paths.studyPlan} className="screen-only">
          {t('plan:marks.open')}
        </Link>
      </RefusedMarks>
      {restored || (viewer && view === 'list') ? views[view]() : <Pending />}
    </Stack>
  );

  return (
    <WithAside
      aside={
        <>
          {hasTools && <TakeAway review={review} applicant={applicant} />}
          {view === 'list' && aside}
        </>
      }
    >
      {main}
    </WithAside>
  );
}
