import { Sparkles, Trash2 } from 'lucide';
import { type ReactNode, useEffect, useRef } from 'react';
import type { Assistant, Choice } from '@shared/assistant';
import { Button } from '@/components/ui/Button';
import { useViewer } from '@/components/ui/frame';
import { PageHead } from '@/components/ui/PageHead';
import { Page, Row, SmallPrint } from '@/components/ui/Layout';
import { PageHeader } from '@/components/ui/PageHeader';
import { useTranslation } from '@/components/ui/texts';
import { AnswerBubble } from './AnswerBubble';
import styles from './Assistant.module.css';
import { Composer } from './Composer';
import { useConversation } from './useConversation';

const EXAMPLES = ['about', 'marks', 'study', 'compare', 'suits', 'book'];

export function AssistantScreen({
  hasModel,
  brought,
  ...assistant
}: Assistant & { brought: string }): ReactNode {
  const { t } = useTranslation('assistant');
  const viewer = useViewer();
  const conversation = useConversation(assistant);
  const { exchanges, answering } = conversation;

  const latest = useRef<HTMLDivElement>(null);
  useEffect(() => void latest.current?.scrollIntoView({ block: 'start' }), [exchanges.length, answering]);

  // The tapped button goes away, so the focus moves to the conversation and not to the top of the page.
  const log = useRef<HTMLDivElement>(null);
  function choose({ question, useRecord, isFine }: Choice): void {
    log.current?.focus({ preventScroll: true });
    void conversation.ask(question, { useRecord, isFine });
  }

  return (
    <Page narrow className={styles.screen}>
      <PageHead title={t('title')} description={t('intro')} />
      <PageHeader title={t('title')} intro={t('intro')} icon={Sparkles}>
        <SmallPrint>
          <span>{t(hasModel && viewer ? 'mode.model' : 'mode.guide')}</span>{' '}
          {hasModel && !viewer && <span>{t('mode.signIn')}</span>}
        </SmallPrint>
        {viewer && exchanges.length > 0 && !answering && (
          <Row>
            <Button variant="outline" size="small" icon={Trash2} onClick={conversation.deleteHistory}>
              {t('delete')}
            </Button>
          </Row>
        )}
      </PageHeader>

      <div ref={log} tabIndex={-1} role="log" aria-label={t('conversation')} className={styles.log}>
        {exchanges.map(({ question, answer }, index) => {
          const isLast = index === exchanges.length - 1;
          return (
            <div key={index} ref={isLast ? latest : undefined} className={styles.log}>
              <p dir="auto" className={styles.question}>
                {question}
              </p>
              <AnswerBubble
                answer={answer}
                writing={isLast && answering}
                onRetry={isLast ? conversation.retry : undefined}
                onChoose={isLast ? choose : undefined}
              />
            </div>
          );
        })}
      </div>
      {exchanges.length === 0 && (
        <ul aria-label={t('examplesLabel')} className={styles.examples}>
          {EXAMPLES.map((example) => (
            <li key={example}>
              <button type="button" onClick={() => conversation.ask(t(`example.${example}`))}>
                {t(`example.${example}`)}
              </button>
            </li>
          ))}
        </ul>
      )}
      {conversation.usesRecord && (
        <Row>
          <SmallPrint>{t('record.inUse')}</SmallPrint>
          <Button
            variant="outline"
            size="small"
            onClick={() => answering || conversation.ask(t('record.stop'), { useRecord: false })}
          >
            {t('record.stop')}
          </Button>
        </Row>
      )}
      <Composer conversation={conversation} brought={brought} />
    </Page>
  );
}
