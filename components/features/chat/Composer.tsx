import { SendHorizontal } from 'lucide';
import { type KeyboardEvent, type ReactNode, type SyntheticEvent, useRef, useState } from 'react';
import { MAX_LENGTH } from '@shared/limits';
import { Button } from '@/components/ui/Button';
import { Icon } from '@/components/ui/Icon';
import { useUnsavedWork } from '@/components/ui/requests/leaving';
import { useTranslation } from '@/components/ui/texts';
import { useHydrated } from '@/components/ui/useHydrated';
import { mention } from '@/services/socket';
import styles from './Conversation.module.css';
import { directionOfText } from '@/components/ui/direction';

const TYPING_EVERY_MS = 3000;

export function Composer({ room, onSend }: { room: string; onSend: (text: string) => void }): ReactNode {
  const { t } = useTranslation('chat');
  const [text, setText] = useState('');
  const input = useRef<HTMLTextAreaElement>(null);
  const typedAt = useRef(-Infinity);
  // What was typed before the script arrived would be wiped.
  const hydrated = useHydrated();
  const tooLong = text.trim().length > MAX_LENGTH.message;
  useUnsavedWork(text.trim() !== '');

  function type(value: string, now: number): void {
    setText(value);
    if (now - typedAt.current < TYPING_EVERY_MS) return;
    typedAt.current = now;
    mention('room:typing', { room });
  }

  function submit(event: SyntheticEvent): void {
    event.preventDefault();
    input.current?.focus();
    if (text.trim() === '' || tooLong) return;
    onSend(text.trim());
    setText('');
    typedAt.current = -Infinity;
  }

  function sendOnEnter(event: KeyboardEvent): void {
    if (event.key === 'Enter' && !event.shiftKey && !event.nativeEvent.isComposing) submit(event);
  }

  return (
    <form autoComplete="off" className={styles.composer} onSubmit={submit}>
      <textarea
        ref={input}
        rows={1}
        disabled={!hydrated}
        dir={text ? directionOfText(text) : undefined}
        value={text}
        aria-label={t('write')}
        aria-invalid={tooLong}
        placeholder={t('write')}
        onChange={(event) => type(event.target.value, event.timeStamp)}
        onKeyDown={sendOnEnter}
      />
      <Button type="submit" disabled={!hydrated} aria-label={t('send')}>
        <Icon of={SendHorizontal} size={20} className="mirrored" />
      </Button>
      {tooLong && <p role="alert">{t('errors:field.message-too-long')}</p>}
    </form>
  );
}
