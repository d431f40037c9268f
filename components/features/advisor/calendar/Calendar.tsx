import Router from 'next/router';
import type { ReactNode } from 'react';
import { daysIn, rangeAround, SPANS } from '@shared/days';
import { useLiveRead } from '@/components/features/consultations/live-reads';
import { RangeNav } from '@/components/features/consultations/RangeNav';
import { useWhen } from '@/components/features/consultations/useWhen';
import { ButtonLink } from '@/components/ui/Button';
import { ChipLink } from '@/components/ui/Chip';
import { Row, Section, SmallPrint } from '@/components/ui/Layout';
import { useTranslation } from '@/components/ui/texts';
import { useFormat } from '@/components/ui/useFormat';
import { getOwnSlots } from '@/services/advisor';
import { paths } from '@/services/paths';
import type { CalendarView } from '@/services/server/load-consultations';
import { CloseDay } from '../CloseDay';
import { DayColumns } from './DayColumns';
import { calendarDay } from './days';
import { MonthGrid } from './MonthGrid';

interface CalendarProps extends CalendarView {
  today: string;
  daysOff: string[];
}

export function Calendar({ span, day, slots: loaded, today, daysOff }: CalendarProps): ReactNode {
  const { t } = useTranslation('advisor');
  const [when, format] = [useWhen(), useFormat()];
  const range = rangeAround(day, span);
  const slots = useLiveRead(
    ['own-slots', range.from, range.to],
    (cms) => getOwnSlots(cms, range),
    loaded,
  ).data;
  const slotDays = slots.map(({ startsAt }) => when.dayOf(startsAt));
  const days = daysIn(range).map((one) =>
    calendarDay(
      one,
      slots.filter((_, index) => slotDays[index] === one),
      today,
      daysOff,
    ),
  );
  const totals = [
    t('calendar.booked', { count: slots.filter(({ booking }) => booking).length }),
    t('calendar.free', { count: slots.filter(({ status }) => status === 'free').length }),
  ];

  return (
    <Section
      panel
      title={t('consultations:view.calendar')}
      action={
        <ButtonLink href={paths.advisorCalendar(span)} scroll={false} variant="outline" size="small">
          {t('calendar.today')}
        </ButtonLink>
      }
    >
      <Row role="navigation" aria-label={t('calendar.span')}>
        {SPANS.map((one) => (
          <ChipLink
            key={one}
            href={paths.advisorCalendar(one, day)}
            scroll={false}
            aria-current={one === span ? 'true' : undefined}
          >
            {t(`calendar.${one}`)}
          </ChipLink>
        ))}
      </Row>
      <RangeNav
        day={day}
        span={span}
        onMove={(next) => void Router.push(paths.advisorCalendar(span, next), undefined, { scroll: false })}
      />
      <SmallPrint role="status">{[...totals, format.zone()].join(' · ')}</SmallPrint>
      {span === 'month' ? <MonthGrid days={days} /> : <DayColumns days={days} />}
      {span === 'day' && day >= today && <CloseDay key={day} day={day} isOff={daysOff.includes(day)} />}
    </Section>
  );
}
