import {
  ANSWER_HOURS,
  BOOKING_LEAD_MINUTES,
  FOLLOW_UP_DAYS,
  MEETING_MARGIN_MINUTES,
  type Period,
  REMINDER_MINUTES,
} from '../../shared/consultations';
import { addMinutes, daysBefore, MINUTE } from '../time';

export const minutesOf = ({ startsAt, endsAt }: Period): number =>
  (Date.parse(endsAt) - Date.parse(startsAt)) / MINUTE;

/** Periods that only touch do not overlap. Times are UTC in one format, so they compare as text. */
export const overlaps = (a: Period, b: Period): boolean => a.startsAt < b.endsAt && b.startsAt < a.endsAt;

/** Only a slot that starts after this can be booked. */
const bookingDeadline = (now: Date): Date => addMinutes(now, BOOKING_LEAD_MINUTES);

export const isBookable = ({ startsAt }: Period, now: Date): boolean =>
  new Date(startsAt) > bookingDeadline(now);

export const requestExpiry = ({ startsAt }: Period, now: Date): Date =>
  new Date(Math.min(Date.parse(startsAt), addMinutes(now, ANSWER_HOURS * 60).getTime()));

/** An approval that late is reminder enough. */
export function reminderTime({ startsAt }: Period, now: Date): Date | null {
  const time = addMinutes(startsAt, -REMINDER_MINUTES);
  return time > now ? time : null;
}

export const meetingOpensAt = ({ startsAt }: Period): Date =>
  addMinutes(startsAt, -MEETING_MARGIN_MINUTES.before);

export const meetingClosesAt = ({ endsAt }: Period): Date => addMinutes(endsAt, MEETING_MARGIN_MINUTES.after);

export const isMeetingTime = (period: Period, now: Date): boolean =>
  meetingOpensAt(period) <= now && now < meetingClosesAt(period);

/** Consultations that ended after this are still being followed up. */
export const followUpCutoff = (now: Date): Date => daysBefore(now, FOLLOW_UP_DAYS);
