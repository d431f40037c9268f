import { SendHorizontal, Square } from 'lucide';
import { type ReactNode, type SubmitEvent, useState } from 'react';
import { MAX_QUESTION_LENGTH } from '@shared/assistant';
import { Button } from '@/components/ui/Button';
import { Icon } from '@/components/ui/Icon';
import { useUnsavedWork } from '@/components/ui/requests/leaving';
import { useTranslation } from '@/components/ui/texts';
import { useRestored } from '@/store';
import styles from './Assistant.module.css';
import type { Conversation } from './useConversation';

export function Composer({
  conversation: { answering, ask, stop },
  brought,
}: {
  conversation: Conversation;
  /** A question that came in the address. */
  brought: string;
}): ReactNode {
  const { t } = useTranslation('assistant');
  const ready = useRestored();
  const [typed, setTyped] = useState(brought);
  const question = typed.trim();
  useUnsavedWork(question !== '' && typed !== brought);

  function submit(event: SubmitEvent<HTMLFormElement>): void {
    event.preventDefault();
    if (!question || answering) return;
    setTyped('');
    void ask(question);
  }

  return (
    <form className={styles.composer} onSubmit={submit}>
      <input
        name="question"
        value={typed}
        onChange={({ target }) => setTyped(target.value)}
        dir="auto"
        autoComplete="off"
        disabled={!ready}
        maxLength={MAX_QUESTION_LENGTH}
        aria-label={t('question')}
        placeholder={t('question')}
      />
      {answering ? (
        <Button key="stop" variant="outline" icon={Square} aria-label={t('stop')} onClick={stop} />
      ) : (
        <Button type="submit" aria-label={t('send')}>
          <Icon of={SendHorizontal} size={20} className="mirrored" />
        </Button>
      )}
    </form>
  );
}
