import type { ReactNode } from 'react';
import type { StateCounts, TaskState } from '@shared/class-work';
import { useTranslation } from '@/components/ui/texts';
import styles from './Work.module.css';

export const STATE_TONES = {
  done: 'success',
  working: 'tone',
  stuck: 'danger',
  'not-started': 'plain',
} as const;

const ORDER: TaskState[] = ['done', 'working', 'stuck', 'not-started'];

/** A bar, and the same counts in words. */
export function StateTally({ counts }: { counts: StateCounts }): ReactNode {
  const { t } = useTranslation('class-work');
  return (
    <div className={styles.tally}>
      <div className={styles.bar} aria-hidden>
        {ORDER.map((state) => (
          <span key={state} data-state={state} style={{ flexGrow: counts[state] }} />
        ))}
      </div>
      <dl>
        {ORDER.map((state) => (
          <div key={state} data-state={state}>
            <dt>{t(`state.${state}`)}</dt>
            <dd>{counts[state]}</dd>
          </div>
        ))}
      </dl>
    </div>
  );
}
