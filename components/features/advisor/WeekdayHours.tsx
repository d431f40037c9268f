import { useFormikContext } from 'formik';
import { Copy, Plus, X } from 'lucide';
import { type ReactNode, useRef } from 'react';
import { flushSync } from 'react-dom';
import type { Schedule, WorkingPeriod } from '@shared/consultations';
import { Button } from '@/components/ui/Button';
import { Row } from '@/components/ui/Layout';
import { isSecondTap } from '@/components/ui/requests/useWrite';
import { useTranslation } from '@/components/ui/texts';
import styles from './Advisor.module.css';
import { TimeField } from './TimeField';

const STEP_MINUTES = 15;

const USUAL_PERIODS = [
  { from: '09:00', to: '12:00' },
  { from: '13:00', to: '15:00' },
];

/** One day's periods. `names` are the week's days, from Sunday. */
export function WeekdayHours({ weekday, names }: { weekday: number; names: string[] }): ReactNode {
  const { t } = useTranslation('advisor');
  const { values, setFieldValue } = useFormikContext<Schedule>();
  const { periods } = values;
  const addButton = useRef<HTMLButtonElement>(null);
  const own = [...periods.entries()].filter(([, period]) => period.weekday === weekday);
  // The nearest earlier day with hours, or -1.
  const model = Math.max(-1, ...periods.map((period) => period.weekday).filter((day) => day < weekday));

  /** The pressed button may go away, so the focus rests on the one that stays. */
  function set(next: WorkingPeriod[]): void {
    flushSync(() => void setFieldValue('periods', next));
    addButton.current?.focus({ preventScroll: true });
  }

  function copyModel(): void {
    const copies = periods
      .filter((period) => period.weekday === model)
      .map((period) => ({ ...period, weekday }));
    set([...periods, ...copies]);
  }

  return (
    <div role="group" aria-label={names[weekday]} className={styles.weekday}>
      <h3>{names[weekday]}</h3>
      <div>
        {own.length === 0 && (
          <Row>
            <p>{t('hours.none')}</p>
            {model >= 0 && (
              <Button variant="outline" size="small" icon={Copy} onClick={copyModel}>
                {t('hours.copy', { day: names[model] })}
              </Button>
            )}
          </Row>
        )}
        {own.map(([index]) => (
          <div key={index} className={styles.period}>
            <TimeField name={`periods[${index}].from`} step={STEP_MINUTES} label={t('from')} />
            <TimeField name={`periods[${index}].to`} step={STEP_MINUTES} isEnd label={t('to')} />
            <Button
              variant="quiet"
              icon={X}
              aria-label={t('hours.remove')}
              onClick={() => isSecondTap() || set(periods.filter((_, other) => other !== index))}
            />
          </div>
        ))}
      </div>
      <Button
        ref={addButton}
        variant="quiet"
        size="small"
        icon={Plus}
        onClick={() => set([...periods, { weekday, from: '', to: '', ...USUAL_PERIODS[own.length] }])}
      >
        {t('hours.add')}
      </Button>
    </div>
  );
}
