import { useField, useFormikContext } from 'formik';
import type { ReactNode } from 'react';
import { type Assignment, type Board, isScaleTask, TASKS } from '@shared/class-work';
import type { ClassSummary } from '@shared/classes';
import { addDays } from '@shared/days';
import { Button } from '@/components/ui/Button';
import { CheckboxField, Form, SelectField, SubmitRow, TextField } from '@/components/ui/form';
import { Notice } from '@/components/ui/Notice';
import type { Read } from '@/components/ui/requests/useRead';
import { useTranslation } from '@/components/ui/texts';
import { assign, changeAssignment } from '@/services/class-work';
import classStyles from '../Classes.module.css';
import styles from './Work.module.css';
import { FormDialog } from '../LazyFormDialog';

interface DialogProps {
  classId: string;
  board: Read<Board>;
  onClose: () => void;
}

function TaskChoice({ set }: { set: Assignment[] }): ReactNode {
  const { t } = useTranslation('class-work');
  const { task } = useFormikContext<{ task: string }>().values;
  return (
    <>
      <SelectField
        name="task"
        label={t('assign.task')}
        hint={task && t(`doneWhen.${isScaleTask(task) ? 'scale' : task}`)}
        choices={TASKS.map((value) => ({ value, label: t(`task.${value}`) }))}
      />
      {set.some((one) => one.task === task) && <Notice>{t('assign.replaces')}</Notice>}
      {isScaleTask(task) && <CheckboxField name="again" label={t('assign.again')} optional />}
    </>
  );
}

function OtherClasses({ classes }: { classes: ClassSummary[] }): ReactNode {
  const { t } = useTranslation('class-work');
  const [{ value: chosen, onChange }] = useField<string[]>('alsoFor');
  return (
    <fieldset className={styles.classes}>
      <legend>{t('assign.alsoFor')}</legend>
      {classes.map(({ documentId, name }) => (
        <label key={documentId} className={classStyles.tick}>
          <input
            type="checkbox"
            name="alsoFor"
            value={documentId}
            checked={chosen.includes(documentId)}
            onChange={onChange}
          />
          <bdi className={classStyles.name}>{name}</bdi>
        </label>
      ))}
    </fieldset>
  );
}

function DateAndNote({ today }: { today: string }): ReactNode {
  const { t } = useTranslation('class-work');
  return (
    <>
      <TextField name="dueOn" type="date" min={today} label={t('assign.dueOn')} />
      <TextField name="note" rows={2} label={t('assign.note')} optional />
    </>
  );
}

export function Buttons({ label, onClose }: { label: string; onClose: () => void }): ReactNode {
  const { t } = useTranslation();
  return (
    <SubmitRow label={label} variant="accent">
      <Button variant="quiet" onClick={onClose}>
        {t('actions.goBack')}
      </Button>
    </SubmitRow>
  );
}

export function NewAssignment({
  classId,
  board,
  others,
  onClose,
}: DialogProps & { others: ClassSummary[] }): ReactNode {
  const { t } = useTranslation('class-work');
  const { today, assignments } = board.data;
  return (
    <FormDialog title={t('assign.new')} onClose={onClose}>
      <Form
        schema={async () => (await import('@shared/class-work-schemas')).assignmentSchema}
        initialValues={{ task: '', dueOn: addDays(today, 7), note: '', again: false, alsoFor: [] }}
        onSubmit={(input, { cms }) => assign(cms, classId, input).then(board.show).then(onClose)}
      >
        <TaskChoice set={assignments} />
        <DateAndNote today={today} />
        {others.length > 0 && <OtherClasses classes={others} />}
        <Buttons label={t('assign.submit')} onClose={onClose} />
      </Form>
    </FormDialog>
  );
}

export function EditAssignment({
  classId,
  board,
  assignment,
  onClose,
}: DialogProps & { assignment: Assignment }): ReactNode {
  const { t } = useTranslation('class-work');
  const { documentId, task, dueOn, note, version } = assignment;
  return (
    <FormDialog title={t(`task.${task}`)} onClose={onClose}>
      <Form
        schema={async () => (await import('@shared/class-work-schemas')).assignmentFieldsSchema}
        initialValues={{ dueOn, note }}
        stored={{ version, view: <p dir="auto">{`${dueOn} ${note}`}</p> }}
        onSubmit={(_, { cms, changes }) =>
          changeAssignment(cms, classId, documentId, changes).then(board.show).then(onClose)
        }
      >
        <DateAndNote today={board.data.today} />
        <Buttons label={t('save')} onClose={onClose} />
      </Form>
    </FormDialog>
  );
}
