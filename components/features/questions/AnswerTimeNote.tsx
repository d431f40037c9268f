import type { ReactNode } from 'react';
import type { AnswerTime } from '@shared/questions';
import { useTranslation } from '@/components/ui/texts';

export function AnswerTimeNote({ time }: { time: AnswerTime | null }): ReactNode {
  const { t } = useTranslation('questions');
  if (!time) return <p>{t('time.unknown')}</p>;
  // Rounded up, so that "within" stays true.
  function span(minutes: number): string {
    if (minutes < 60) return t('time.minutes', { count: minutes });
    if (minutes <= 48 * 60) return t('time.hours', { count: Math.ceil(minutes / 60) });
    return t('time.days', { count: Math.ceil(minutes / (24 * 60)) });
  }
  const values = { median: span(time.median), most: span(time.nineInTen), total: time.count };
  return <p>{t(time.allFields ? 'time.allFields' : 'time.field', values)}</p>;
}
