import { Eye, EyeOff } from 'lucide';
import { type ComponentProps, type ReactNode, useState } from 'react';
import { useTranslation } from '@/components/ui/texts';
import { Button } from '../Button';
import { Field, type FieldProps } from './Field';
import styles from './Form.module.css';
import { Input, TextBox } from './Input';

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

  const reveal = type === 'password' && (
    <Button
      variant="quiet"
      size="small"
      icon={revealed ? EyeOff : Eye}
      className={styles.reveal}
      aria-label={t('form.reveal')}
      aria-pressed={revealed}
      onClick={() => setRevealed(!revealed)}
    />
  );

  return (
    <Field {...frame}>
      {(field, control) => {
        const text = {
          ...field,
          ...control,
          value: field.value ?? '',
          placeholder,
          autoComplete: isSecret ? autoComplete : 'off',
          dir: LEFT_TO_RIGHT.includes(type) ? 'ltr' : 'auto',
          inputMode: type === 'email' ? 'email' : inputMode,
          ...(!isProse && { autoCapitalize: 'none', spellCheck: false }),
        };
        return rows ? (
          <TextBox {...text} minRows={rows} />
        ) : (
          <Input {...text} type={inputType} min={min} max={max}>
            {reveal}
          </Input>
        );
      }}
    </Field>
  );
}
