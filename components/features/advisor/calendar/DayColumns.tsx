import type { ReactNode } from 'react';
import type { AdvisorSlot } from '@shared/consultations';
import { TYPE_ICONS } from '@/components/features/consultations/JoinButton';
import { useWhen } from '@/components/features/consultations/useWhen';
import { Icon } from '@/components/ui/Icon';
import { Link } from '@/components/ui/Link';
import { useTranslation } from '@/components/ui/texts';
import { paths } from '@/services/paths';
import styles from './Calendar.module.css';
import { type CalendarDay, runsOf } from './days';

/** One day with each of its times, or a week with its free times joined up. */
export function DayColumns({ days }: { days: CalendarDay[] }): ReactNode {
  const { t } = useTranslation('advisor');
  const when = useWhen();
  const isWeek = days.length > 1;

  function entry(run: AdvisorSlot[]): ReactNode {
    const [first, last] = [run[0], run.at(-1)];
    if (!first || !last) return null;
    const { documentId, booking, status } = first;
    const hours = <b>{when.hours({ startsAt: first.startsAt, endsAt: last.endsAt })}</b>;
    if (!booking) {
      const free = isWeek ? t('calendar.free', { count: run.length }) : t('slots.status.free');
      return (
        <li key={documentId} className={styles.open} data-status={status}>
          {hours} <span>{status === 'free' ? free : t('slots.held')}</span>
        </li>
      );
    }
    const icon = TYPE_ICONS[booking.type];
    return (
      <li key={documentId}>
        <Link
          href={paths.consultation({ ...booking, side: 'advisor' })}
          className={styles.booking}
          data-state={booking.state}
        >
          {hours}{' '}
          <span>
            <bdi>{booking.name}</bdi>
          </span>{' '}
          {!isWeek && (
            <span>
              <bdi>{booking.subject}</bdi>
            </span>
          )}{' '}
          <small>
            <Icon
              of={icon}
              size={14}
              role="img"
              aria-label={t(`consultations:type.${booking.type}`)}
              aria-hidden={false}
            />
            <span>{t(`consultations:state.${booking.state}`)}</span>
          </small>
        </Link>
      </li>
    );
  }

  return (
    <div className={isWeek ? styles.week : undefined}>
      {days.map(({ day, isToday, isOff, holiday, slots }) => (
        <div key={day} className={styles.column} data-today={isToday}>
          {isWeek && (
            <h4>
              <Link href={paths.advisorCalendar('day', day)} aria-current={isToday ? 'date' : undefined}>
                {when.part(day, { weekday: 'long', day: 'numeric' })}
              </Link>
            </h4>
          )}
          {(holiday || isOff || slots.length === 0) && (
            <p>
              {holiday ? t('slots.holiday', { holiday }) : t(isOff ? 'calendar.off' : 'calendar.nothing')}
            </p>
          )}
          {slots.length > 0 && <ul>{(isWeek ? runsOf(slots) : slots.map((slot) => [slot])).map(entry)}</ul>}
        </div>
      ))}
    </div>
  );
}
