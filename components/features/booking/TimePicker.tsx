import { CalendarDays, List } from 'lucide';
import dynamic from 'next/dynamic';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import { rangeAround, type Span, SPANS } from '@shared/days';
import { Icon } from '@/components/ui/Icon';
import { Pending } from '@/components/ui/Pending';
import { RangeNav } from '@/components/features/consultations/RangeNav';
import { InPlace } from '@/components/ui/requests/on-demand';
import { useRead } from '@/components/ui/requests/useRead';
import { useWhen } from '@/components/features/consultations/useWhen';
import { useTranslation } from '@/components/ui/texts';
import { useFormat } from '@/components/ui/useFormat';
import { Button, ButtonLink } from '@/components/ui/Button';
import { ErrorNotice } from '@/components/ui/ErrorNotice';
import { SmallPrint } from '@/components/ui/Layout';
import { Notice } from '@/components/ui/Notice';
import { getFreeDays, getFreeSlots, type TimeSearch } from '@/services/consultations';
import { paths } from '@/services/paths';
import { BREAKPOINTS } from '@/styles/tokens';
import styles from './Booking.module.css';
import { SlotList } from './SlotList';
import type { SlotChoice } from './useSlotChoice';

const SlotCalendar = dynamic(() => import('./SlotCalendar'), { ssr: false, loading: InPlace });

interface TimePickerProps {
  search: TimeSearch;
  choice: SlotChoice;
  /** Shown when nothing at all is free. */
  children: ReactNode;
}

/** Its times are loaded in the browser. It opens on the week of the first free one. */
export function TimePicker({ search, choice, children }: TimePickerProps): ReactNode {
  const { t } = useTranslation('booking');
  const when = useWhen();
  const first = useRead(['first-free-slot', search], (cms) => getFreeSlots(cms, { ...search, limit: 1 }));
  const refusal = useRef<HTMLDivElement>(null);
  useEffect(() => refusal.current?.focus(), [choice.refusal]);

  const own = choice.refusal?.details.own;
  const slot = first.data?.data[0];
  return (
    <>
      {choice.refusal && (
        <div ref={refusal} tabIndex={-1} className={styles.focusTarget}>
          {typeof own === 'string' ? (
            <Notice tone="success">
              <p>{t('alreadyYours')}</p>
              <div>
                <ButtonLink href={paths.consultation({ documentId: own, side: 'student' })} size="small">
                  {t('consultations:details')}
                </ButtonLink>
              </div>
            </Notice>
          ) : (
            <ErrorNotice error={choice.refusal} />
          )}
        </div>
      )}
      {!first.data && <Pending error={first.error} onRetry={first.reload} />}
      {first.data && !slot && children}
      {slot && (
        <>
          <div className={styles.first}>
            <p id="first-free">
              <span>{t('first.title')}</span>
              <b>{`${when.day(when.dayOf(slot.startsAt))} · ${when.hours(slot)}`}</b>
              <bdi>{slot.advisor.name}</bdi>
            </p>
            <Button size="small" aria-describedby="first-free" onClick={() => choice.choose(slot)}>
              {t('first.take')}
            </Button>
          </div>
          <Times search={search} choice={choice} firstDay={when.dayOf(slot.startsAt)} />
        </>
      )}
    </>
  );
}

function Times({
  search,
  choice,
  firstDay,
}: Omit<TimePickerProps, 'children'> & { firstDay: string }): ReactNode {
  const { t } = useTranslation('booking');
  const [when, format] = [useWhen(), useFormat()];
  const [asCalendar, setAsCalendar] = useState(() => window.innerWidth >= BREAKPOINTS.md);
  // A month fits a phone, and a week does not.
  const [calendarSpan, setSpan] = useState<Span>(asCalendar ? 'week' : 'month');
  const [day, setDay] = useState(choice.slot ? when.dayOf(choice.slot.startsAt) : firstDay);

  const span = asCalendar ? calendarSpan : 'week';
  const { from, to } = rangeAround(day, span);
  const { data, error, reload } = useRead(['free-slots', search, from, to], async (cms) => {
    if (span !== 'month') return { ...(await getFreeSlots(cms, { ...search, from, to })), days: [] };
    // A month shows only how many times each day has.
    const [days, later] = await Promise.all([
      getFreeDays(cms, { ...search, from, to }),
      getFreeSlots(cms, { ...search, from: to, to }),
    ]);
    return { ...later, days };
  });

  function openDay(one: string): void {
    setDay(one);
    setSpan('day');
  }

  const nextAt = data?.meta.nextAt;
  const shown = { slots: data?.data ?? [], chosen: choice.slot?.documentId, onChoose: choice.choose, day };
  return (
    <>
      <div className={styles.switches}>
        <div role="group" aria-label={t('showAs')}>
          <button type="button" aria-pressed={!asCalendar} onClick={() => setAsCalendar(false)}>
            <Icon of={List} size={18} />
            {t('asList')}
          </button>
          <button type="button" aria-pressed={asCalendar} onClick={() => setAsCalendar(true)}>
            <Icon of={CalendarDays} size={18} />
            {t('asCalendar')}
          </button>
        </div>
        {asCalendar && (
          <div role="group" aria-label={t('span.label')}>
            {SPANS.map((one) => (
              <button key={one} type="button" aria-pressed={one === span} onClick={() => setSpan(one)}>
                {t(`span.${one}`)}
              </button>
            ))}
          </div>
        )}
      </div>
      <RangeNav day={day} span={span} onMove={setDay} />

      {data?.data.length === 0 && data.days.length === 0 && (
        <Notice role="status">
          <p>{t('noTimesHere')}</p>
          <div>
            <Button
              variant="outline"
              size="small"
              onClick={() => setDay(nextAt ? when.dayOf(nextAt) : firstDay)}
            >
              {t(nextAt ? 'toNext' : 'toFirst')}
            </Button>
          </div>
        </Notice>
      )}
      {!data && <Pending error={error} onRetry={reload} />}
      {data &&
        (asCalendar ? (
          <SlotCalendar {...shown} days={data.days} span={span} onOpenDay={openDay} />
        ) : (
          <SlotList {...shown} onDay={setDay} />
        ))}
      <SmallPrint>{t('zone', { zone: format.zone() })}</SmallPrint>
    </>
  );
}
