import { type ReactNode, useEffect, useRef } from 'react';
import type { FreeSlot } from '@shared/consultations';
import { useWhen } from '@/components/features/consultations/useWhen';
import { Avatar } from '@/components/ui/Avatar';
import { useTranslation } from '@/components/ui/texts';
import styles from './Booking.module.css';

/** Takes the focus, so that the next step is in view and is the next stop for a keyboard. */
export function ChosenSlot({ slot }: { slot: FreeSlot }): ReactNode {
  const { t } = useTranslation('consultations');
  const when = useWhen();
  const element = useRef<HTMLDivElement>(null);
  useEffect(() => {
    element.current?.focus({ preventScroll: true });
    element.current?.scrollIntoView({ block: 'center' });
  }, [slot]);

  return (
    <div ref={element} tabIndex={-1} className={styles.chosen}>
      <Avatar name={slot.advisor.name} size={48} />
      <p>
        <b>{when.full(slot)}</b>
        {t('with')} <bdi>{slot.advisor.name}</bdi>
      </p>
    </div>
  );
}
