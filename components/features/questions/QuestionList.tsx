import type { ReactNode } from 'react';
import type { QuestionSummary } from '@shared/questions';
import { Badge } from '@/components/ui/Chip';
import { Row, SmallPrint } from '@/components/ui/Layout';
import { useTranslation } from '@/components/ui/texts';
import { TypedText } from '@/components/ui/TypedText';
import { useFormat } from '@/components/ui/useFormat';
import styles from './Questions.module.css';

export const STATE_TONES = { open: 'amber', answered: 'success', closed: 'plain' } as const;

interface QuestionListProps {
  questions: QuestionSummary[];
  forAdvisor?: boolean;
  /** `describedBy` is the id of the question's words, which tell its button from the others. */
  actionOf: (reference: string, describedBy: string) => ReactNode;
}

export function QuestionList({ questions, forAdvisor, actionOf }: QuestionListProps): ReactNode {
  const { t } = useTranslation('questions');
  const format = useFormat();
  return (
    <ul className={styles.list}>
      {questions.map(({ reference, field, state, preview, urgent, attached, askedAt }) => (
        <li key={reference} className={styles.card}>
          <Row>
            {forAdvisor && urgent && <Badge tone="danger">{t('queue.urgent')}</Badge>}
            <Badge tone={STATE_TONES[state]}>{t(`state.${state}`)}</Badge>
            {attached.map((part) => (
              <Badge key={part} tone="plain">
                {t(`attached.${part}`)}
              </Badge>
            ))}
          </Row>
          <div id={`question-${reference}`}>
            <TypedText text={preview || t('queue.hidden')} />
          </div>
          <SmallPrint>
            {[field?.title, format.date(askedAt), format.time(askedAt)].filter(Boolean).join(' · ')}
          </SmallPrint>
          {actionOf(reference, `question-${reference}`)}
        </li>
      ))}
    </ul>
  );
}
