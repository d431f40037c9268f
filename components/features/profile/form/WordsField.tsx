import { Icon } from '@/components/ui/Icon';
import { useField } from 'formik';
import { X } from 'lucide';
import { type KeyboardEvent, type ReactNode, useRef } from 'react';
import { Field, type FieldProps } from '@/components/ui/form/Field';
import { Input } from '@/components/ui/form/Input';
import { Row } from '@/components/ui/Layout';
import { useTranslation } from '@/components/ui/texts';
import styles from './ProfileForm.module.css';

/** A comma or Enter ends a word. The value's last item is what is being typed, so that it is saved too. */
export function WordsField(frame: FieldProps): ReactNode {
  const { t } = useTranslation();
  const input = useRef<HTMLInputElement>(null);
  const [{ value }, , { setValue }] = useField<string[]>(frame.name);
  const words = value.slice(0, -1);
  const typing = value.at(-1) ?? '';

  function type(text: string): void {
    const parts = text.split(/[,،;؛]/);
    const rest = parts.pop() ?? '';
    const ended = new Set([...words, ...parts.map((part) => part.trim()).filter(Boolean)]);
    void setValue([...ended, rest.trimStart()]);
  }

  function endOnEnter(event: KeyboardEvent): void {
    if (event.key !== 'Enter') return;
    event.preventDefault();
    type(`${typing},`);
  }

  function remove(word: string): void {
    void setValue([...words.filter((kept) => kept !== word), typing]);
    input.current?.focus();
  }

  return (
    <Field {...frame}>
      {(_, control) => (
        <>
          {words.length > 0 && (
            <Row>
              {words.map((word) => (
                <button
                  key={word}
                  type="button"
                  className={styles.word}
                  aria-label={t('list.remove', { title: word })}
                  onClick={() => remove(word)}
                >
                  <bdi>{word}</bdi>
                  <Icon of={X} size={16} />
                </button>
              ))}
            </Row>
          )}
          <Input
            {...control}
            ref={input}
            value={typing}
            autoComplete="off"
            dir="auto"
            enterKeyHint="enter"
            onChange={({ target }) => type(target.value)}
            onKeyDown={endOnEnter}
          />
        </>
      )}
    </Field>
  );
}
