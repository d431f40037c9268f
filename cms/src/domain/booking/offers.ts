import { DAY, MINUTE } from '../time';
import { type Calendar, type Diary, type DiaryTime, freeTimesOf } from './diary';
import { meets, type Span } from './spans';

/** How far past a closed day offers are looked for, and for how long its students can choose again. */
export const OFFER_REACH = 14 * DAY;
const LONGEST_HOLD = DAY;
/** Nobody could read and take an offer that is held for less. */
const SHORTEST_HOLD = 45 * MINUTE;

export interface Candidate extends Diary {
  advisor: { id: number };
}

/** A booking that lost its time. */
export interface Need extends Span {
  studentId: number;
  advisorId: number;
  fieldId: string;
  /** The student's other meetings, and the times that are held for them. */
  busy: Span[];
  /** The advisors who are like the one that the student chose. They come first. */
  alike: number[];
}

export interface PlannedOffer<Of extends Need, From extends Candidate> {
  need: Of;
  diary: From;
  time: DiaryTime;
  until: number;
}

/**
 * For each need, the nearest time with another advisor and the next with the same one. Everyone gets one offer
 * before anyone gets two, and each counts as a booking for the next, so all of them can be taken together.
 */
export function planOffers<Of extends Need, From extends Candidate>(
  needs: Of[],
  diaries: From[],
  range: Span,
  calendar: Calendar,
): PlannedOffer<Of, From>[] {
  const planned: PlannedOffer<Of, From>[] = [];
  const known = new Map<From, Map<string, DiaryTime[]>>();

  function freeIn(diary: From, fieldId: string): DiaryTime[] {
    const byField = known.get(diary) ?? new Map<string, DiaryTime[]>();
    if (!byField.has(fieldId)) {
      const held = planned
        .filter((offer) => offer.diary === diary)
        .map(({ time }) => ({ ...time, slotId: '' }));
      const bookings = [...diary.bookings, ...held];
      known.set(diary, byField.set(fieldId, freeTimesOf({ ...diary, bookings }, range, calendar, fieldId)));
    }
    return byField.get(fieldId) ?? [];
  }

  function offer(need: Of, isWanted: (advisorId: number) => boolean): boolean {
    const busy = [
      ...need.busy,
      ...planned
        .filter((other) => other.need !== need && other.need.studentId === need.studentId)
        .map(({ time }) => time),
    ];
    const distance = ({ start }: Span): number => Math.abs(start - need.start);
    let best: PlannedOffer<Of, From> | undefined;
    for (const diary of diaries) {
      const { advisor, fieldIds, schedule } = diary;
      if (advisor.id === need.studentId || !isWanted(advisor.id) || !fieldIds.includes(need.fieldId))
        continue;
      for (const time of freeIn(diary, need.fieldId)) {
        // She may be ill already.
        if (advisor.id === need.advisorId && time.start < need.end) continue;
        const until = Math.min(calendar.now + LONGEST_HOLD, time.start - schedule.noticeMinutes * MINUTE);
        if (until < calendar.now + SHORTEST_HOLD || busy.some((span) => meets(span, time))) continue;
        if (!best || distance(time) < distance(best.time)) best = { need, diary, time, until };
      }
    }
    if (!best) return false;
    planned.push(best);
    known.delete(best.diary);
    return true;
  }

  const withSame = (need: Of): boolean => offer(need, (id) => id === need.advisorId);
  const withAnother = (need: Of): boolean =>
    offer(need, (id) => id !== need.advisorId && need.alike.includes(id)) ||
    offer(need, (id) => id !== need.advisorId);

  const served = needs.filter(withAnother);
  for (const need of [...needs.filter((one) => !served.includes(one)), ...served]) withSame(need);
  return planned;
}
