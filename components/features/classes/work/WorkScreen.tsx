import { ClipboardList, Pencil, Plus, Presentation, Trash2 } from 'lucide';
import { type ReactNode, useState } from 'react';
import {
  type Assignment,
  type Board,
  isScaleTask,
  type StateCounts,
  STUCK_MINUTES,
  TASK_STATES,
} from '@shared/class-work';
import type { ClassSummary } from '@shared/classes';
import { Button, ButtonLink } from '@/components/ui/Button';
import { EmptyState } from '@/components/ui/EmptyState';
import { Row, Section, SmallPrint } from '@/components/ui/Layout';
import { Link } from '@/components/ui/Link';
import { Notice } from '@/components/ui/Notice';
import { type Read, useRead } from '@/components/ui/requests/useRead';
import { useWrite } from '@/components/ui/requests/useWrite';
import { useTranslation } from '@/components/ui/texts';
import { TypedText } from '@/components/ui/TypedText';
import { getBoard, withdrawAssignment } from '@/services/class-work';
import { paths } from '@/services/paths';
import type { ClassProps } from '@/services/server/load-class';
import { ClassPage } from '../ClassPage';
import { useKeptFresh } from '../reads';
import { EditAssignment, NewAssignment } from './AssignmentForms';
import { Due } from './Due';
import { EndLesson } from './EndLesson';
import { StateTally } from './States';
import styles from './Work.module.css';

const BOARD_MS = 5000;

interface TaskBoardProps {
  classId: string;
  board: Read<Board>;
  assignment: Assignment;
}

function TaskBoard({ classId, board, assignment }: TaskBoardProps): ReactNode {
  const { t } = useTranslation('class-work');
  const [editing, setEditing] = useState(false);
  const { documentId, task, dueOn, note } = assignment;
  const { pupils, assignments, today } = board.data;
  const title = t(`task.${task}`);
  const withdrawal = useWrite((cms) => withdrawAssignment(cms, classId, documentId).then(board.show), {
    removed: () => t('assign.withdrawn', { title }),
  });
  const column = assignments.indexOf(assignment);
  const groups = TASK_STATES.map((state) => ({
    state,
    of: pupils.filter(({ states }) => states[column] === state),
  }));

  return (
    <Section panel title={title} action={<Due on={dueOn} isLate={dueOn < today} />}>
      {note && <TypedText text={note} />}
      <StateTally
        counts={Object.fromEntries(groups.map(({ state, of }) => [state, of.length])) as StateCounts}
      />
      <div>
        {groups.map(({ state, of }) => (
          <details key={state} className={styles.group} open={state !== 'done'} hidden={of.length === 0}>
            <summary>{`${t(`state.${state}`)} (${of.length})`}</summary>
            <ul className={styles.names}>
              {of.map((pupil) => (
                <li key={pupil.documentId}>
                  <Link href={paths.classPupil(classId, pupil.documentId)}>
                    <bdi>{pupil.name}</bdi>
                  </Link>
                </li>
              ))}
            </ul>
          </details>
        ))}
      </div>
      <Row>
        <Button variant="quiet" size="small" icon={Pencil} onClick={() => setEditing(true)}>
          {t('change')}
        </Button>
        <Button variant="quiet" size="small" icon={Trash2} onClick={() => withdrawal.run()}>
          {t('withdraw')}
        </Button>
      </Row>
      {editing && (
        <EditAssignment
          classId={classId}
          board={board}
          assignment={assignment}
          onClose={() => setEditing(false)}
        />
      )}
    </Section>
  );
}

export function WorkScreen({
  schoolClass,
  board: initial,
  classes,
}: ClassProps & { board: Board; classes: ClassSummary[] }): ReactNode {
  const { t } = useTranslation('class-work');
  const { documentId: classId } = schoolClass;
  const board = useRead(['class-board', classId], (cms) => getBoard(cms, classId), { initial });
  const { assignments, pupils } = board.data;
  useKeptFresh(board, assignments.length > 0, BOARD_MS);
  const [adding, setAdding] = useState(false);
  const midScale = pupils.filter(({ states }) =>
    assignments.some(
      ({ task }, index) => isScaleTask(task) && ['working', 'stuck'].includes(states[index] ?? ''),
    ),
  );
  const add = (
    <Button variant="accent" icon={Plus} onClick={() => setAdding(true)}>
      {t('assign.new')}
    </Button>
  );

  return (
    <ClassPage schoolClass={schoolClass} tab="work">
      {assignments.length === 0 ? (
        <EmptyState icon={ClipboardList} title={t('assign.none')} text={t('assign.noneText')}>
          {add}
        </EmptyState>
      ) : (
        <>
          <Row>
            {add}
            <ButtonLink href={paths.schoolClass(classId, 'progress')} variant="outline" icon={Presentation}>
              {t('wall.open')}
            </ButtonLink>
          </Row>
          <SmallPrint>{t('live', { minutes: STUCK_MINUTES })}</SmallPrint>
        </>
      )}
      {assignments.length > 0 && pupils.length === 0 && (
        <Notice>
          <p>{t('nobodyYet')}</p>
          <Link href={paths.schoolClass(classId, 'add')}>{t('classes:tabs.add')}</Link>
        </Notice>
      )}
      {assignments.map((assignment) => (
        <TaskBoard key={assignment.documentId} classId={classId} board={board} assignment={assignment} />
      ))}
      <EndLesson classId={classId} midScale={midScale.length} />
      {adding && (
        <NewAssignment
          classId={classId}
          board={board}
          others={classes.filter(({ documentId }) => documentId !== classId)}
          onClose={() => setAdding(false)}
        />
      )}
    </ClassPage>
  );
}
