import { ChevronLeft, ChevronRight } from 'lucide';
import type { ReactNode } from 'react';
import { addDays, rangeAround, type Span } from '@shared/days';
import { Button } from '@/components/ui/Button';
import { Icon } from '@/components/ui/Icon';
import { useTranslation } from '@/components/ui/texts';
import styles from './Consultations.module.css';
import { useWhen } from './useWhen';

export function RangeNav({
  day,
  span,
  onMove,
}: {
  day: string;
  span: Span;
  onMove: (day: string) => void;
}): ReactNode {
  const { t } = useTranslation('consultations');
  const when = useWhen();
  const { from, to } = rangeAround(day, span);
  const date = (one: string): string => when.part(one, { day: 'numeric', month: 'long' });
  const titles = {
    day: when.day(day),
    week: t('hours', { from: date(from), to: date(addDays(to, -1)) }),
    month: when.part(day, { month: 'long', year: 'numeric' }),
  };
  return (
    <div className={styles.range}>
      <Button
        variant="outline"
        size="small"
        aria-label={t(`earlier.${span}`)}
        onClick={() => onMove(addDays(from, -1))}
      >
        <Icon of={ChevronLeft} size={20} className="mirrored" />
      </Button>
      <h3 aria-live="polite">{titles[span]}</h3>
      <Button variant="outline" size="small" aria-label={t(`later.${span}`)} onClick={() => onMove(to)}>
        <Icon of={ChevronRight} size={20} className="mirrored" />
      </Button>
    </div>
  );
}
