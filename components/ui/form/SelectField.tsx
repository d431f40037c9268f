import { NativeSelect } from '@/components/ui/mui/NativeSelect';
import { OutlinedInput } from '@/components/ui/mui/OutlinedInput';
import type { ReactNode } from 'react';
import { useTranslation } from '@/components/ui/texts';
import type { Choice } from '../ChoiceGroup';
import { Field, type FieldProps } from './Field';
import styles from './Form.module.css';

/** Opens the phone's own picker. */
export function SelectField({ choices, ...frame }: FieldProps & { choices: Choice[] }): ReactNode {
  const { t } = useTranslation();
  return (
    <Field {...frame}>
      {(field, control) => (
        <NativeSelect
          {...field}
          value={field.value ?? ''}
          variant="outlined"
          inputProps={control}
          input={<OutlinedInput error={control['aria-invalid']} className={styles.input} />}
        >
          {(frame.optional || String(field.value ?? '') === '') && (
            <option value="">{t('form.choose')}</option>
          )}
          {choices.map(({ value, label }) => (
            <option key={value} value={value}>
              {label}
            </option>
          ))}
        </NativeSelect>
      )}
    </Field>
  );
}
