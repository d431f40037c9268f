import { ChevronDown } from 'lucide';
import type { ReactNode } from 'react';
import type { ScaleItem } from '@shared/scales';
import { Icon } from '@/components/ui/Icon';
import { useTranslation } from '@/components/ui/texts';
import { useDismiss } from '@/components/ui/useDismiss';
import styles from './ScaleForm.module.css';

interface JumpListProps {
  items: ScaleItem[];
  unanswered: ScaleItem[];
  onJump: (item: string) => void;
}

export function JumpList({ items, unanswered, onJump }: JumpListProps): ReactNode {
  const { t } = useTranslation('scales');
  return (
    <ul className={styles.jumps}>
      {unanswered.map((item) => {
        const number = items.indexOf(item) + 1;
        return (
          <li key={item.slug}>
            <button type="button" aria-label={t('jumpTo', { number })} onClick={() => onJump(item.slug)}>
              {number}
            </button>
          </li>
        );
      })}
    </ul>
  );
}

/** Stays at the top of the screen while the questions scroll. */
export function ScaleProgress({ items, unanswered, onJump }: JumpListProps): ReactNode {
  const { t } = useTranslation('scales');
  const details = useDismiss();
  const answered = items.length - unanswered.length;

  function jump(item: string): void {
    details.current?.removeAttribute('open');
    onJump(item);
  }

  return (
    <div className={styles.progress}>
      <span id="scale-progress">{t('progress', { answered, total: items.length })}</span>
      {unanswered.length > 0 && (
        <details ref={details}>
          <summary>
            {t('remaining')}
            <Icon of={ChevronDown} size={16} />
          </summary>
          <div className={styles.remaining}>
            <JumpList items={items} unanswered={unanswered} onJump={jump} />
          </div>
        </details>
      )}
      <progress value={answered} max={items.length} aria-labelledby="scale-progress" />
    </div>
  );
}
