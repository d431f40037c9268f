import ical from 'ical-generator';
import type { AdmissionDate } from '../../shared/admission-year';
import { addDays } from '../../shared/days';
import { lastDayOf } from './calendar';

interface CalendarFile {
  name: string;
  /** The calendar's page. */
  url: string;
  dates: (AdmissionDate & { updatedAt: string })[];
}

/** Whole days, in no time zone. An event keeps its id when it moves, so importing the file again replaces it. */
export function writeCalendar({ name, url, dates }: CalendarFile): string {
  const calendar = ical({ name, prodId: '//Darbi//Admission year//EN', ttl: 24 * 60 * 60 });
  for (const date of dates.filter(({ monthOnly }) => !monthOnly))
    calendar.createEvent({
      id: `${date.documentId}@${new URL(url).hostname}`,
      sequence: Math.floor(Date.parse(date.updatedAt) / 60_000),
      stamp: new Date(date.updatedAt),
      allDay: true,
      start: new Date(date.startsOn),
      end: new Date(addDays(lastDayOf(date), 1)),
      summary: date.title,
      description: [date.note, date.source.name, date.source.url].filter(Boolean).join('\n'),
      url,
    });
  return calendar.toString();
}
