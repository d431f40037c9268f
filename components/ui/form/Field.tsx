import { type FieldInputProps, useField, useFormikContext } from 'formik';
import { type ReactNode, useId } from 'react';
import { useTranslation } from '@/components/ui/texts';
import { withLimit } from '../error-text';
import styles from './Form.module.css';

export interface FieldProps {
  name: string;
  label: ReactNode;
  hint?: ReactNode;
  optional?: boolean;
  /** Fills the blanks in this field's error message, such as `{{min}}`. */
  errorValues?: Record<string, string | number>;
}

/** A field's problem in the reader's language, once the form has been submitted. For fields of your own too. */
export function useFieldError(name: string, errorValues?: FieldProps['errorValues']): string | undefined {
  const { t } = useTranslation('errors');
  const { submitCount, getFieldMeta } = useFormikContext();
  const { error } = getFieldMeta(name);
  if (submitCount === 0 || typeof error !== 'string') return undefined;
  const [problem, bound, limit] = error.split(' ');
  const message = t(`field.${problem}`, errorValues ?? {});
  return bound && limit ? withLimit(t, message, bound, limit) : message;
}

interface ControlProps {
  id: string;
  'aria-invalid': boolean;
  'aria-required': boolean;
  'aria-describedby'?: string;
}

interface FieldFrameProps extends FieldProps {
  /** Puts the label after the control, as a tick box has it. */
  inline?: boolean;
  children: (field: FieldInputProps<string>, control: ControlProps) => ReactNode;
}

/** The label, hint and error around a control, tied to it for screen readers. */
export function Field({
  name,
  label,
  hint,
  optional,
  errorValues,
  inline,
  children,
}: FieldFrameProps): ReactNode {
  const { t } = useTranslation();
  const id = useId();
  const [field] = useField<string>(name);
  const error = useFieldError(name, errorValues);
  const describedBy = [error && `${id}-error`, hint && `${id}-hint`].filter(Boolean).join(' ');

  const control = children(field, {
    id,
    'aria-invalid': Boolean(error),
    'aria-required': !optional,
    'aria-describedby': describedBy || undefined,
  });
  const caption = (
    <label htmlFor={id}>
      <span>{label}</span>
      {optional && !inline && <span className={styles.optional}> {t('form.optional')}</span>}
    </label>
  );

  return (
    <div className={inline ? styles.inlineField : styles.field}>
      {inline ? control : caption}
      {inline ? caption : control}
      {error && (
        <p id={`${id}-error`} className={styles.error}>
          {error}
        </p>
      )}
      {hint && (
        <p id={`${id}-hint`} className={styles.hint}>
          {hint}
        </p>
      )}
    </div>
  );
}
