import { OutlinedInput } from '@/components/ui/mui/OutlinedInput';
import { Eye, EyeOff } from 'lucide';
import { type ComponentProps, type ReactNode, useState } from 'react';
import { useTranslation } from '@/components/ui/texts';
import { Button } from '../Button';
import { Field, type FieldProps } from './Field';
import styles from './Form.module.css';

interface TextFieldProps
  extends
    FieldProps,
    Pick<ComponentProps<'input'>, 'autoComplete' | 'inputMode' | 'placeholder' | 'min' | 'max'> {
  /** There is no `number`: browsers drop Arabic digits from those. Use `inputMode`. */
  type?: 'text' | 'email' | 'tel' | 'url' | 'date' | 'password';
  /** Makes it a box of at least this many lines. */
  rows?: number;
}

const LEFT_TO_RIGHT = ['email', 'tel', 'url'];

export function TextField({
  type = 'text',
  rows,
  autoComplete,
  inputMode,
  placeholder,
  min,
  max,
  ...frame
}: TextFieldProps): ReactNode {
  const { t } = useTranslation();
  const [revealed, setRevealed] = useState(false);
  // Browsers trim an `email` field and rewrite its domain while one types; only its keyboard is wanted.
  const inputType = revealed || type === 'email' ? 'text' : type;
  // With any other hint the browser keeps what is typed, for Back and for the next person's suggestions.
  const isSecret = inputType === 'password' || autoComplete === 'one-time-code';
  const isProse = type === 'text';

  return (
    <Field {...frame}>
      {(field, { id, ...aria }) => (
        <OutlinedInput
          {...field}
          id={id}
          value={field.value ?? ''}
          type={inputType}
          error={aria['aria-invalid']}
          multiline={Boolean(rows)}
          minRows={rows}
          autoComplete={isSecret ? autoComplete : 'off'}
          // A blank placeholder lets the style sheet tell that the field is empty.
          placeholder={placeholder ?? ' '}
          className={styles.input}
          inputProps={{
            ...aria,
            dir: LEFT_TO_RIGHT.includes(type) ? 'ltr' : 'auto',
            inputMode: type === 'email' ? 'email' : inputMode,
            min,
            max,
            ...(!isProse && { autoCapitalize: 'none', spellCheck: false }),
          }}
          endAdornment={
            type === 'password' && (
              <Button
                variant="quiet"
                size="small"
                icon={revealed ? EyeOff : Eye}
                className={styles.reveal}
                aria-label={t('form.reveal')}
                aria-pressed={revealed}
                onClick={() => setRevealed(!revealed)}
              />
            )
          }
        />
      )}
    </Field>
  );
}
