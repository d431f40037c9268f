import { useEffect, useRef, useState } from 'react';
import {
  type Answer,
  type Assistant,
  EARLIER_QUESTIONS,
  type Exchange,
  type Question,
} from '@shared/assistant';
import { PortalError } from '@shared/errors';
import { KEY_HEADER } from '@shared/requests';
import { useLocale } from '@/components/ui/locale';
import { useSender } from '@/components/ui/requests/client';
import { useWrite } from '@/components/ui/requests/useWrite';
import { useTranslation } from '@/components/ui/texts';
import { browserCms } from '@/services/cms';
import { askAssistant, deleteAssistantHistory, getAssistant } from '@/services/assistant';

type Decided = Pick<Question, 'useRecord' | 'isFine'>;

export interface Conversation {
  exchanges: Exchange[];
  /** Whether the last answer is still being written. */
  answering: boolean;
  /** Whether the person has agreed to the use of their marks and results. */
  usesRecord: boolean;
  ask: (question: string, decided?: Decided) => Promise<void>;
  retry: () => Promise<void>;
  stop: () => void;
  deleteHistory: () => unknown;
}

const NOTHING_YET: Answer = { by: 'model', text: '', sources: [], offers: [] };

export function useConversation({ history, ...assistant }: Omit<Assistant, 'hasModel'>): Conversation {
  const { t } = useTranslation('assistant');
  const locale = useLocale();
  const sender = useSender();
  const [exchanges, setExchanges] = useState(history);
  const [answering, setAnswering] = useState(false);
  const [usesRecord, setUsesRecord] = useState(assistant.usesRecord);
  const lastDecided = useRef<Decided>(undefined);
  const request = useRef<AbortController>(undefined);
  const stop = (): void => request.current?.abort();
  useEffect(() => stop, []);

  async function askAfter(earlier: Exchange[], question: string, decided?: Decided): Promise<void> {
    lastDecided.current = decided;
    const { signal } = (request.current = new AbortController());
    let answer = NOTHING_YET;
    const show = (next: Answer): void => setExchanges([...earlier, { question, answer: (answer = next) }]);
    const before = earlier.slice(-EARLIER_QUESTIONS).map((exchange) => exchange.question);
    // A cry for help must not wait for other writes or for a sign-in, so a question takes only a key from the library.
    // A visitor's takes none, since nothing of it is stored.
    const write = {
      method: 'post',
      path: 'question',
      body: { question, earlier: before, ...decided },
    } as const;
    const cms = browserCms(locale, sender.id === null ? {} : { [KEY_HEADER]: sender.keys.keyOf(write) });

    show(answer);
    setAnswering(true);
    try {
      show(
        await askAssistant(cms, write.body, (text) => show({ ...answer, text: answer.text + text }), signal),
      );
      sender.keys.settle(write);
      setUsesRecord((agreed) => answer.usesRecord ?? agreed);
    } catch (error) {
      const failure = error instanceof PortalError ? error.code : 'assistant-failed';
      show({ ...answer, offers: ['advisor'], problem: signal.aborted ? 'stopped' : failure });
    }
    setAnswering(false);
  }

  const removal = useWrite((cms) => deleteAssistantHistory(cms).then(() => setExchanges([])), {
    removed: () => t('deleted'),
    refresh: async () => setExchanges((await getAssistant(browserCms(locale))).history),
  });

  return {
    exchanges,
    answering,
    stop,
    usesRecord,
    ask: (question, decided) => askAfter(exchanges, question, decided),
    retry: () => askAfter(exchanges.slice(0, -1), exchanges.at(-1)?.question ?? '', lastDecided.current),
    deleteHistory: () => removal.run(),
  };
}
