import type { ReactNode } from 'react';
import type { NeedReason, NeedType } from '@shared/class-work';
import { Badge } from '@/components/ui/Chip';
import { Row } from '@/components/ui/Layout';
import { useTranslation } from '@/components/ui/texts';
import { useFormat } from '@/components/ui/useFormat';
import styles from '../work/Work.module.css';

const TONES: Partial<Record<NeedType, 'danger' | 'amber'>> = {
  'closed-choices': 'danger',
  'subjects-close': 'danger',
  'few-choices': 'amber',
  'no-result': 'amber',
};

/** Gives the function that draws one pupil's reasons, so that a long list asks for its words once. */
export function useReasons(): (reasons: NeedReason[]) => ReactNode {
  const { t } = useTranslation('class-work');
  const format = useFormat();
  return function draw(reasons) {
    return (
      <Row className={styles.reasons}>
        {reasons.length === 0 && <Badge tone="success">{t('needs.fine')}</Badge>}
        {reasons.map(({ type, count, needed, titles = [] }) => (
          <Badge key={type} tone={TONES[type] ?? 'plain'}>
            {t(`reason.${type}`, { n: count, needed, titles: format.list(titles) })}
          </Badge>
        ))}
      </Row>
    );
  };
}
