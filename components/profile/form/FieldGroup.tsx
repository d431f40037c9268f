import { type ReactNode, useId } from 'react';
import { useFieldError } from '@/components/ui/form';
import type { FieldProps } from '@/components/ui/form/Field';
import formStyles from '@/components/ui/form/Form.module.css';
import { useTranslation } from '@/components/ui/useTranslation';
import styles from './ProfileForm.module.css';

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
        {label}
        {optional && <span className={formStyles.optional}> {t('form.optional')}</span>}
      </legend>
      {children({ 'aria-invalid': Boolean(error), 'aria-describedby': notesId })}
      <div id={notesId}>
        {error && <p className={formStyles.error}>{error}</p>}
        {hint && <p className={formStyles.hint}>{hint}</p>}
      </div>
    </fieldset>
  );
}
