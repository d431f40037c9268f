import { CalendarOff, Circle, UserRound } from 'lucide';
import type { KeyboardEvent, ReactNode } from 'react';
import { addDays, daysIn, rangeAround } from '@shared/days';
import { isolated } from '@shared/isolates';
import { useWhen } from '@/components/features/consultations/useWhen';
import { Icon } from '@/components/ui/Icon';
import { Link } from '@/components/ui/Link';
import { useTranslation } from '@/components/ui/texts';
import { useFormat } from '@/components/ui/useFormat';
import { paths } from '@/services/paths';
import styles from './Calendar.module.css';
import type { CalendarDay } from './days';

const NAMES_SHOWN = 3;

function moveFocus(event: KeyboardEvent<HTMLElement>, day: string): void {
  const forward = document.dir === 'rtl' ? -1 : 1;
  const step = { ArrowRight: forward, ArrowLeft: -forward, ArrowDown: 7, ArrowUp: -7 }[event.key];
  if (!step || event.altKey || event.metaKey) return;
  event.preventDefault();
  event.currentTarget
    .closest('table')
    ?.querySelector<HTMLElement>(`[data-day="${addDays(day, step)}"]`)
    ?.focus();
}

export function MonthGrid({ days }: { days: CalendarDay[] }): ReactNode {
  const { t } = useTranslation('advisor');
  const [when, format] = [useWhen(), useFormat()];
  const weeks = [...new Set(days.map(({ day }) => rangeAround(day, 'week').from))].map((sunday) =>
    daysIn(rangeAround(sunday, 'week')),
  );

  function cell(date: string): ReactNode {
    const shown = days.find(({ day }) => day === date);
    if (!shown) return <td key={date} />;
    const { isToday, isOff, holiday, booked, free } = shown;
    const said = [
      when.day(date),
      holiday ? t('slots.holiday', { holiday }) : isOff && t('calendar.off'),
      t('calendar.booked', { count: booked.length }),
      t('calendar.free', { count: free }),
    ];
    return (
      <td key={date}>
        <Link
          href={paths.advisorCalendar('day', date)}
          data-day={date}
          data-free={free > 0}
          aria-current={isToday ? 'date' : undefined}
          onKeyDown={(event) => moveFocus(event, date)}
        >
          <span className="visually-hidden">{said.filter(Boolean).join('. ')}</span>
          <div aria-hidden>
            <b>{Number(date.slice(8))}</b>
            {(isOff || holiday) && <Icon of={CalendarOff} size={14} />}
            {booked.length > 0 && (
              <span className={styles.count}>
                <Icon of={UserRound} size={11} />
                <span>{booked.length}</span>
              </span>
            )}
            {free > 0 && (
              <span>
                <Icon of={Circle} size={9} />
                <span>{free}</span>
              </span>
            )}
            {booked.slice(0, NAMES_SHOWN).map(({ documentId, startsAt, booking }) => (
              <small key={documentId}>{`${format.time(startsAt)} ${isolated(booking?.name)}`}</small>
            ))}
          </div>
        </Link>
      </td>
    );
  }

  return (
    <>
      <table className={styles.month}>
        <caption className="visually-hidden">{t('calendar.monthHelp')}</caption>
        <thead>
          <tr>
            {weeks[0]?.map((day) => (
              <th key={day} scope="col">
                <span aria-hidden>{when.part(day, { weekday: 'narrow' })}</span>
                <span>{when.part(day, { weekday: 'long' })}</span>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {weeks.map((week) => (
            <tr key={week[0]}>{week.map(cell)}</tr>
          ))}
        </tbody>
      </table>
      <ul className={styles.legend} aria-hidden>
        {Object.entries({ booked: UserRound, free: Circle, off: CalendarOff }).map(([name, icon]) => (
          <li key={name}>
            <Icon of={icon} size={14} />
            <span>{t(`calendar.legend.${name}`)}</span>
          </li>
        ))}
      </ul>
    </>
  );
}
