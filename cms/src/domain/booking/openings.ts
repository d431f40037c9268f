import { DAY, MINUTE } from '../time';
import { type Calendar, type Diary, type DiaryTime, freeTimesOf, serves } from './diary';

const LONGEST_TURN = 6 * 60 * MINUTE;

/** One person's turn at an opening. The time is not held: it is only kept from being announced to others. */
export interface Turn {
  advisorId: number;
  start: number;
  until: number;
}

export interface Waiter {
  fieldId: string;
  /** The advisors who fit the wish. */
  advisorIds: number[];
  turn: Turn | null;
  /** Earlier turns that the person let pass. */
  missed: Turn[];
}

export interface Opening {
  advisorId: number;
  time: DiaryTime;
}

/** Half of the time that is left, so that the next in line still has a chance. */
export const turnAt = ({ advisorId, time: { start } }: Opening, now: number): Turn => ({
  advisorId,
  start,
  until: now + Math.min(LONGEST_TURN, Math.round((start - now) / 2)),
});

/**
 * Gives each free time to at most one of `waiters`, who come in the order in which they joined. An opening counts as
 * booked for those behind, so ten slots under a cap of one go to one person.
 */
export function shareOpenings<Of extends Waiter>(
  waiters: Of[],
  stored: Map<number, Diary>,
  calendar: Calendar,
  mostNew = Infinity,
): Map<Of, Opening> {
  const ahead = { start: calendar.now, end: Infinity };
  const diaries = new Map(stored);
  const free = new Map([...diaries].map(([id, diary]) => [id, freeTimesOf(diary, ahead, calendar)]));
  const given = new Map<Of, Opening>();

  function give(waiter: Of, advisorIds: number[], fits: (advisorId: number, start: number) => boolean): void {
    let first: (Opening & { diary: Diary }) | undefined;
    for (const advisorId of advisorIds) {
      const diary = diaries.get(advisorId);
      const time =
        diary &&
        free.get(advisorId)?.find((one) => serves(diary, one, waiter.fieldId) && fits(advisorId, one.start));
      if (time && time.start < (first?.time.start ?? Infinity)) first = { advisorId, time, diary };
    }
    if (!first) return;
    const { advisorId, time, diary } = first;
    const promised = { ...diary, bookings: [...diary.bookings, { ...time, slotId: '' }] };
    diaries.set(advisorId, promised);
    // A booking bears on no time that is two days away.
    const near = { start: time.start - 2 * DAY, end: time.start + 2 * DAY };
    const before = free.get(advisorId) ?? [];
    free.set(advisorId, [
      ...before.filter(({ start }) => start < near.start),
      ...freeTimesOf(promised, near, calendar),
      ...before.filter(({ start }) => start >= near.end),
    ]);
    given.set(waiter, { advisorId, time });
  }

  for (const waiter of waiters) {
    const { turn, advisorIds } = waiter;
    if (turn && advisorIds.includes(turn.advisorId))
      give(waiter, [turn.advisorId], (_, start) => start === turn.start);
  }
  const most = given.size + mostNew;
  for (const waiter of waiters.filter((one) => !given.has(one))) {
    if (!waiter.turn && given.size >= most) continue;
    give(waiter, waiter.advisorIds, (advisorId, start) =>
      waiter.missed.every((turn) => turn.advisorId !== advisorId || turn.start !== start),
    );
  }
  return given;
}
