import type { KeyboardEvent, ReactNode } from 'react';
import { Button } from '@/components/ui/Button';
import { Row, SmallPrint } from '@/components/ui/Layout';
import { useTranslation } from '@/components/ui/texts';
import { useAppDispatch, useRestored } from '@/store';
import { marksCleared, markTyped } from '@/store/subjects';
import styles from './Inputs.module.css';
import type { Student, TakenSubject } from './useStudent';

const LONGEST_TYPED = 12;

/** The phone's Next key goes through the marks, and after the last one puts the keyboard away. */
function goOn(event: KeyboardEvent<HTMLInputElement>): void {
  if (event.key !== 'Enter') return;
  event.preventDefault();
  const fieldset = event.currentTarget.closest('fieldset');
  const fields = [...(fieldset?.querySelectorAll('input') ?? [])];
  const next = fields[fields.indexOf(event.currentTarget) + 1];
  if (next) next.select();
  (next ?? fieldset)?.focus({ preventScroll: !next });
}

export function MarkFields({ student }: { student: Student }): ReactNode {
  const { t } = useTranslation(['plan', 'errors']);
  const dispatch = useAppDispatch();
  const restored = useRestored();

  const field = ({ slug, title, typed, problem }: TakenSubject, index: number): ReactNode => (
    <div key={slug} className={styles.mark}>
      <label htmlFor={`mark-${slug}`}>{t('marks.label', { subject: title })}</label>
      <input
        id={`mark-${slug}`}
        className={styles.control}
        value={typed}
        inputMode="decimal"
        enterKeyHint={index < student.taken.length - 1 ? 'next' : 'done'}
        dir="ltr"
        autoComplete="off"
        maxLength={LONGEST_TYPED}
        aria-invalid={problem !== null}
        aria-describedby={problem ? `mark-${slug}-error` : undefined}
        onKeyDown={goOn}
        onChange={({ target }) => dispatch(markTyped({ subject: slug, text: target.value }))}
      />
      {problem && (
        <p id={`mark-${slug}-error`} role="alert" className={styles.error}>
          {t('marks.refused', { subject: title, typed, reason: t(`errors:field.${problem}`) })}
        </p>
      )}
    </div>
  );

  return (
    <fieldset className={styles.part} disabled={!restored} tabIndex={-1}>
      <legend>{t('marks.title')}</legend>
      <div className={styles.marks}>
        <SmallPrint>{t('marks.hint')}</SmallPrint>
        {student.taken.map(field)}
        <Row>
          <Button variant="quiet" size="small" onClick={() => dispatch(marksCleared())}>
            {t('marks.clear')}
          </Button>
        </Row>
      </div>
    </fieldset>
  );
}
