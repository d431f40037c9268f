import type { ReactNode } from 'react';
import type { FreeSlot } from '@shared/consultations';
import { useWhen } from '@/components/features/consultations/useWhen';
import { useTranslation } from '@/components/ui/texts';
import styles from './Booking.module.css';

export interface SlotViewProps {
  slots: FreeSlot[];
  day: string;
  chosen?: string;
  onChoose: (slot: FreeSlot) => void;
}

/** All that a slot's button says to a screen reader. */
export function useSlotName(): (slot: FreeSlot) => string {
  const { t } = useTranslation('booking');
  const when = useWhen();
  return (slot) =>
    t('slotName', {
      day: when.day(when.dayOf(slot.startsAt)),
      hours: when.hours(slot),
      advisor: slot.advisor.name,
    });
}

/** The week's days that have a free time, then the times of one of them. */
export function SlotList({
  slots,
  day,
  chosen,
  onChoose,
  onDay,
}: SlotViewProps & { onDay: (day: string) => void }): ReactNode {
  const { t } = useTranslation('booking');
  const [when, nameOf] = [useWhen(), useSlotName()];
  const dated = slots.map((slot) => ({ slot, on: when.dayOf(slot.startsAt) }));
  const days = [...new Set(dated.map(({ on }) => on))];
  const current = days.includes(day) ? day : days[0];
  const slotsOn = (one: string): FreeSlot[] => dated.filter(({ on }) => on === one).map(({ slot }) => slot);
  if (!current) return null;

  return (
    <>
      <div role="group" aria-label={t('days')} className={styles.days}>
        {days.map((one) => (
          <button
            key={one}
            type="button"
            aria-pressed={one === current}
            aria-label={`${when.day(one)}: ${t('free', { count: slotsOn(one).length })}`}
            onClick={() => onDay(one)}
          >
            {when.part(one, { weekday: 'short' })} <b>{Number(one.slice(8))}</b>
          </button>
        ))}
      </div>
      <div role="group" aria-label={when.day(current)} className={styles.times}>
        {slotsOn(current).map((slot) => (
          <button
            key={slot.documentId}
            type="button"
            aria-pressed={slot.documentId === chosen}
            aria-label={nameOf(slot)}
            onClick={() => onChoose(slot)}
          >
            <b>{when.hours(slot)}</b> <bdi>{slot.advisor.name}</bdi>
          </button>
        ))}
      </div>
    </>
  );
}
