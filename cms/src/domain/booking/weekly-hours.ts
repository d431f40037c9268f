import type { Schedule } from '../../shared/consultations';
import { MINUTE } from '../time';
import type { Span } from './spans';
import { dayAt, dayFacts, instantOf } from './zones';

/** The weekly hours on one real day. They follow the wall clock across daylight saving. */
function hoursOn({ periods }: Schedule, day: string, zone: string): Span[] {
  const { weekday } = dayFacts(day, zone);
  return periods
    .filter((period) => period.weekday === weekday)
    .map(({ from, to }) => ({
      start: instantOf(`${day}T${from}`, zone),
      end: instantOf(`${day}T${to}`, zone),
    }))
    .sort((a, b) => a.start - b.start);
}

/** Those hours cut into slots, in order, before anything is taken away. */
export function weeklySlotsOn(schedule: Schedule, day: string, zone: string): Span[] {
  const [length, gap] = [schedule.slotMinutes * MINUTE, schedule.gapMinutes * MINUTE];
  const slots: Span[] = [];
  for (const hours of hoursOn(schedule, day, zone)) {
    for (let start = hours.start; start + length <= hours.end; start += length + gap) {
      // On the night that clocks go forward, two separate periods can fall on the same real time.
      if (start >= (slots.at(-1)?.end ?? start)) slots.push({ start, end: start + length });
    }
  }
  return slots;
}

export const liesInHours = (span: Span, schedule: Schedule, zone: string): boolean =>
  hoursOn(schedule, dayAt(span.start, zone), zone).some(
    ({ start, end }) => start <= span.start && span.end <= end,
  );
