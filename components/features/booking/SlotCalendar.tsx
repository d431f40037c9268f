import '@fullcalendar/react/skeleton.css';
import '@fullcalendar/react/themes/classic/theme.css';
import '@fullcalendar/react/themes/classic/palette.css';
import FullCalendar, { type EventInput } from '@fullcalendar/react';
import dayGrid from '@fullcalendar/react/daygrid';
import classic from '@fullcalendar/react/themes/classic';
import timeGrid from '@fullcalendar/react/timegrid';
import clsx from 'clsx';
import { MoveHorizontal } from 'lucide';
import { type ReactNode, useState } from 'react';
import { type FreeDay, type FreeSlot, SLOT_MINUTES } from '@shared/consultations';
import { clockOf, daysIn, rangeAround, type Span } from '@shared/days';
import { INTL_LOCALES } from '@shared/format';
import { directionOf } from '@shared/locales';
import { useWhen } from '@/components/features/consultations/useWhen';
import { Icon } from '@/components/ui/Icon';
import { useTranslation } from '@/components/ui/texts';
import { useFormat } from '@/components/ui/useFormat';
import { useLocale } from '@/components/ui/locale';
import styles from './SlotCalendar.module.css';
import { type SlotViewProps, useSlotName } from './SlotList';

const PLUGINS = [classic, dayGrid, timeGrid];
const VIEWS = { day: 'timeGridDay', week: 'timeGridWeek', month: 'dayGridMonth' };
const DAY_STATES = ['available', 'none', 'past'] as const;
const SLOT_HEIGHT = 42;

/** The whole hours that hold every slot, so that the grid has no empty night. */
function hoursAround(slots: FreeSlot[], timeZone: string): { slotMinTime: string; slotMaxTime: string } {
  const hours = slots.flatMap(({ startsAt, endsAt }) => {
    const [hour = 0, minute = 0] = clockOf(startsAt, timeZone).split(':').map(Number);
    return [hour, Math.ceil(hour + minute / 60 + (Date.parse(endsAt) - Date.parse(startsAt)) / 3_600_000)];
  });
  const [first, last] = hours.length > 0 ? [Math.min(...hours), Math.max(...hours)] : [9, 12];
  const clock = (hour: number): string => `${String(Math.min(hour, 24)).padStart(2, '0')}:00`;
  return { slotMinTime: clock(first), slotMaxTime: clock(last) };
}

/** The height of half an hour at which the shortest slot has room for its time and its advisor. */
function rowHeight(slots: FreeSlot[]): number {
  const minutes = slots.map(({ startsAt, endsAt }) => (Date.parse(endsAt) - Date.parse(startsAt)) / 60_000);
  return Math.ceil((SLOT_HEIGHT * 30) / Math.min(SLOT_MINUTES.max, ...minutes));
}

/** A week's columns have no room for times side by side. Its headers lead to the rest. */
function withoutOverlaps(slots: FreeSlot[]): FreeSlot[] {
  const apart: FreeSlot[] = [];
  for (const slot of slots) if (slot.startsAt >= (apart.at(-1)?.endsAt ?? '')) apart.push(slot);
  return apart;
}

interface SlotCalendarProps extends SlotViewProps {
  span: Span;
  /** A month has these in place of slots. */
  days: FreeDay[];
  onOpenDay: (day: string) => void;
}

/** Only draws: its parent chooses the range and loads the slots. Load it with `next/dynamic`. */
export default function SlotCalendar({
  slots,
  days,
  day,
  span,
  chosen,
  onChoose,
  onOpenDay,
}: SlotCalendarProps): ReactNode {
  const { t } = useTranslation('booking');
  const [when, format, locale, nameOf] = [useWhen(), useFormat(), useLocale(), useSlotName()];
  const [today] = useState(() => when.dayOf(new Date()));
  const range = rangeAround(day, span);
  const slotDays = slots.map(({ startsAt }) => when.dayOf(startsAt));
  const countOn = (one: string): number =>
    days.find((free) => free.day === one)?.count ?? slotDays.filter((slotDay) => slotDay === one).length;
  const drawn = span === 'week' ? withoutOverlaps(slots) : slots;
  const stateOn = (one: string) => (countOn(one) > 0 ? 'available' : one < today ? 'past' : 'none');
  const shade = ({ date, isDisabled }: { date: Date; isDisabled: boolean }) =>
    isDisabled ? '' : styles[stateOn(when.dayOf(date))];

  const events: EventInput[] =
    span === 'month'
      ? daysIn(range).map((one) => ({ id: one, start: one, allDay: true }))
      : drawn.map(({ documentId, startsAt, endsAt }) => ({ id: documentId, start: startsAt, end: endsAt }));

  function drawEvent(id: string): ReactNode {
    const slot = slots.find(({ documentId }) => documentId === id);
    if (slot) {
      return (
        <button
          type="button"
          className={styles.slot}
          aria-pressed={id === chosen}
          aria-label={nameOf(slot)}
          onClick={() => onChoose(slot)}
        >
          <b>{format.time(slot.startsAt)}</b> <bdi>{slot.advisor.name}</bdi>
        </button>
      );
    }
    if (span !== 'month') return null;
    if (countOn(id) === 0) return <span className={styles.word}>{t(`day.${stateOn(id)}`)}</span>;
    return (
      <button
        type="button"
        className={styles.slot}
        aria-label={`${when.day(id)}: ${t('free', { count: countOn(id) })}`}
        onClick={() => onOpenDay(id)}
      >
        <b>{countOn(id)}</b> {t('day.available')}
      </button>
    );
  }

  function drawHeader(date: Date): ReactNode {
    const one = when.dayOf(date);
    return (
      <span className={styles.heading}>
        <span>{when.part(one, { weekday: 'short' })}</span> <b>{Number(one.slice(8))}</b>{' '}
        <small>{t(`day.${stateOn(one)}`)}</small>
        {drawn.filter(({ startsAt }) => when.dayOf(startsAt) === one).length < countOn(one) && (
          <button
            type="button"
            className={styles.slot}
            aria-label={`${when.day(one)}: ${t('free', { count: countOn(one) })}`}
            onClick={() => onOpenDay(one)}
          >
            {t('free', { count: countOn(one) })}
          </button>
        )}
      </span>
    );
  }

  return (
    <div className={styles.frame}>
      {span === 'week' && (
        <p className={styles.scrollHint}>
          <Icon of={MoveHorizontal} size={18} />
          {t('scrollHint')}
        </p>
      )}
      {/* eslint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- a keyboard must be able to scroll it */}
      <div className={styles.calendar} data-span={span} tabIndex={0}>
        <FullCalendar
          key={`${span} ${range.from} ${locale}`}
          plugins={PLUGINS}
          initialView={VIEWS[span]}
          initialDate={day}
          timeZone={when.timeZone}
          locale={INTL_LOCALES[locale]}
          direction={directionOf(locale)}
          firstDay={0}
          headerToolbar={false}
          height="auto"
          aspectRatio={2.4}
          allDaySlot={false}
          fixedWeekCount={false}
          showNonCurrentDates={false}
          slotEventOverlap={false}
          slotMinHeight={rowHeight(slots)}
          {...hoursAround(slots, when.timeZone)}
          events={events}
          eventColor="transparent"
          eventClass={styles.event}
          eventContent={({ event }) => drawEvent(event.id)}
          dayHeaderContent={({ date, text }) =>
            span === 'month' ? <span className={styles.heading}>{text}</span> : drawHeader(date)
          }
          dayCellTopContent={({ date }) => Number(when.dayOf(date).slice(8))}
          dayCellClass={shade}
          // A green column would promise the hours between its slots too.
          dayLaneClass={({ date }) => stateOn(when.dayOf(date)) === 'past' && styles.past}
        />
      </div>
      <ul className={styles.legend}>
        {DAY_STATES.map((state) => (
          <li key={state}>
            <span className={clsx(styles.swatch, styles[state])} />
            {t(`legend.${state}`)}
          </li>
        ))}
      </ul>
    </div>
  );
}
