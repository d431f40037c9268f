import { type ReactNode, useId } from 'react';
import { useTranslation } from '@/components/ui/texts';
import { type FieldProps, useFieldError } from './Field';
import styles from './Form.module.css';

interface FieldGroupProps extends FieldProps {
  children: (aria: { 'aria-invalid': boolean; 'aria-describedby': string }) => ReactNode;
}

/** What `Field` is to one control, for a value that takes several. */
export function FieldGroup({ name, label, hint, optional, children }: FieldGroupProps): ReactNode {
  const { t } = useTranslation();
  const notesId = useId();
  const error = useFieldError(name);
  return (
    <fieldset className={styles.group}>
      <legend>
        <span>{label}</span>
        {optional && <span className={styles.optional}> {t('form.optional')}</span>}
      </legend>
      {children({ 'aria-invalid': Boolean(error), 'aria-describedby': notesId })}
      <div id={notesId}>
        {error && <p className={styles.error}>{error}</p>}
        {hint && <p className={styles.hint}>{hint}</p>}
      </div>
    </fieldset>
  );
}
