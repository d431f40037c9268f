import { type ReactNode, useId } from 'react';
import type { ActionStep } from '@shared/action-plans';
import { MAX_NOTE_LENGTH } from '@shared/consultations';
import { PlanView } from '@/components/features/consultations/PlanView';
import { Button } from '@/components/ui/Button';
import { ErrorNotice } from '@/components/ui/ErrorNotice';
import { Row, SmallPrint } from '@/components/ui/Layout';
import { Notice } from '@/components/ui/Notice';
import { useTranslation } from '@/components/ui/texts';
import { useHydrated } from '@/components/ui/useHydrated';
import styles from './Notes.module.css';
import { StepsEditor } from './StepsEditor';
import { Templates } from './Templates';
import type { OpenNote } from './useNote';

function SaveState({ note: { status, error, value, stored, autosave } }: { note: OpenNote }): ReactNode {
  const { t } = useTranslation('notes');
  if (status === 'waiting') return <Notice role="status">{t('common:requests.waiting')}</Notice>;
  if (status === 'failed')
    return (
      <>
        <ErrorNotice error={error} />
        <Row>
          <Button variant="outline" size="small" onClick={() => void autosave.flush()}>
            {t('saveAgain')}
          </Button>
        </Row>
      </>
    );
  if (status === 'clash')
    return (
      <Notice tone="error">
        <p>{t('common:requests.stored')}</p>
        <PlanView {...stored.value} />
        <Row>
          <Button size="small" onClick={() => autosave.resolve(stored, value)}>
            {t('keepMine')}
          </Button>
          <Button variant="outline" size="small" onClick={() => autosave.resolve(stored, stored.value)}>
            {t('keepStored')}
          </Button>
        </Row>
      </Notice>
    );
  // Not announced, since it changes at each pause.
  return (
    <SmallPrint>
      {t(status === 'saving' ? 'saving' : stored.version > 0 ? 'saved' : 'savesItself')}
    </SmallPrint>
  );
}

export function NoteEditor({ note }: { note: OpenNote }): ReactNode {
  const { t } = useTranslation('notes');
  const id = useId();
  const isReady = useHydrated();
  const { name, value, autosave } = note;
  const isTooLong = value.text.length > MAX_NOTE_LENGTH.notes;

  function changeSteps(change: (steps: ActionStep[]) => ActionStep[]): void {
    const latest = autosave.current().value;
    autosave.change({ ...latest, steps: change(latest.steps) });
  }

  return (
    <>
      <Templates note={name} writing={value} onChange={(next) => autosave.change(next)} />
      <div className={styles.field}>
        <label htmlFor={id}>{t(`${name}.label`)}</label>
        <textarea
          id={id}
          name={name}
          dir="auto"
          placeholder=" "
          rows={4}
          autoComplete="off"
          readOnly={!isReady}
          aria-invalid={isTooLong}
          className={styles.input}
          value={value.text}
          onChange={({ target }) => autosave.change({ ...value, text: target.value })}
          onBlur={() => void autosave.flush()}
        />
        {isTooLong && <Notice tone="error">{t('tooLong', { max: MAX_NOTE_LENGTH.notes })}</Notice>}
      </div>
      {name === 'actionPlan' && <StepsEditor steps={value.steps} onChange={changeSteps} />}
      <SaveState note={note} />
    </>
  );
}
