import type { ReactNode } from 'react';
import { useTranslation } from '@/components/ui/texts';
import type { Choice } from '../ChoiceGroup';
import { Select } from '../Select';
import { Field, type FieldProps } from './Field';
import styles from './Form.module.css';

/** Opens the phone's own picker. */
export function SelectField({ choices, ...frame }: FieldProps & { choices: Choice[] }): ReactNode {
  const { t } = useTranslation();
  return (
    <Field {...frame}>
      {(field, control) => (
        <Select {...field} {...control} value={field.value ?? ''} className={styles.select}>
          {(frame.optional || String(field.value ?? '') === '') && (
            <option value="">{t('form.choose')}</option>
          )}
          {choices.map(({ value, label }) => (
            <option key={value} value={value}>
              {label}
            </option>
          ))}
        </Select>
      )}
    </Field>
  );
}
