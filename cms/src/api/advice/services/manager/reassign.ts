import { isoOf, meets, spanOf } from '../../../../domain/booking/spans';
import { DAY } from '../../../../domain/time';
import { findAccount } from '../../../../platform/users/accounts';
import { fullName } from '../../../../shared/accounts';
import type { Reassignment, RequestKind } from '../../../../shared/advice-service';
import { invalidField, PortalError } from '../../../../shared/errors';
import { questionPath } from '../../../../shared/questions';
import {
  activeAdvisors,
  type Advisor,
  type BookingContext,
  type ConsultationRecord,
  findConsultations,
  freeTimes,
  moveBooking,
  openAt,
  slotIdOf,
} from '../../../consultation';
import { tell } from '../notices';
import { backToQueue, heldBy } from '../questions/claims';
import { advisorsFor, findQuestion, withQuestion } from '../questions/records';

const DAYS_AROUND = 7;
const MOST_CHOICES = 20;
const QUEUE = 'queue';

interface Reassigning {
  choices: (id: string, context: BookingContext) => Promise<Reassignment & { studentId: number }>;
  move: (id: string, choice: { to: string; version: number }, context: BookingContext) => Promise<unknown>;
}

async function studentOf(studentId: number): Promise<{ studentId: number; student: string }> {
  const account = await findAccount(studentId);
  return { studentId, student: account ? fullName(account) : '' };
}

const colleaguesFor = (
  advisors: Advisor[],
  request: { fieldId: string; advisorId: number | null },
  studentId: number,
): Advisor[] =>
  advisorsFor(advisors, [request]).filter(({ id }) => id !== request.advisorId && id !== studentId);

async function findBooking(documentId: string): Promise<ConsultationRecord> {
  const [booking] = await findConsultations({ documentId });
  if (!booking) throw new PortalError('not-found');
  return booking;
}

const booking: Reassigning = {
  /** Each colleague's free time nearest to the one that the student chose, outside their other meetings. */
  async choices(id, context) {
    const moving = await findBooking(id);
    const start = Date.parse(moving.startsAt);
    const colleagues = colleaguesFor(await activeAdvisors(context.catalogue), moving, moving.studentId);
    const range = {
      start: Math.max(context.now.getTime(), start - DAYS_AROUND * DAY),
      end: start + DAYS_AROUND * DAY,
    };
    const field = context.catalogue['consultation-fields'].byId.get(moving.fieldId)?.slug;
    const others = await findConsultations({
      studentId: moving.studentId,
      id: { $ne: moving.id },
      ...openAt(context.now),
    });
    const free = (await freeTimes(colleagues, range, context, { field, moving })).filter(
      ({ time }) => !others.some((other) => meets(spanOf(other), time)),
    );
    free.sort((a, b) => Math.abs(a.time.start - start) - Math.abs(b.time.start - start));

    const nearest = new Map<number, Reassignment['choices'][number]>();
    for (const { diary, time } of free) {
      const { id: advisorId, name } = diary.advisor;
      if (nearest.size < MOST_CHOICES && !nearest.has(advisorId))
        nearest.set(advisorId, { to: slotIdOf(diary, time), advisor: name, startsAt: isoOf(time.start) });
    }
    return {
      ...(await studentOf(moving.studentId)),
      version: moving.sequence,
      choices: [...nearest.values()],
    };
  },
  move: async (id, { to, version }, context) =>
    moveBooking({ ...(await findBooking(id)), seen: version }, to, 'system', context),
};

/** A question's version is the id of the advisor who has it. */
const question: Reassigning = {
  async choices(id, { catalogue }) {
    const found = await findQuestion(id);
    const colleagues = colleaguesFor(await activeAdvisors(catalogue), found, found.userId);
    const choices = colleagues.map(({ id: advisorId, name }) => ({
      to: String(advisorId),
      advisor: name,
      startsAt: null,
    }));
    if (found.advisorId) choices.unshift({ to: QUEUE, advisor: '', startsAt: null });
    return { ...(await studentOf(found.userId)), version: found.advisorId ?? 0, choices };
  },
  async move(id, { to, version }, { catalogue, now }) {
    const advisors = await activeAdvisors(catalogue);
    await withQuestion(id, now, async (current) => {
      const { state, advisorId, userId, reference } = current;
      if (state !== 'open' || (advisorId ?? 0) !== version) throw new PortalError('record-changed');
      const next = colleaguesFor(advisors, current, userId).find((advisor) => String(advisor.id) === to);
      if (!next && !(to === QUEUE && advisorId)) throw invalidField('to');
      if (advisorId) await tell(advisorId, 'takenAway');
      await tell(userId, advisorId ? 'moved' : 'given', questionPath(reference));
      if (!next) return backToQueue(current, advisors, now);
      await tell(next.id, 'assigned', questionPath(reference));
      return heldBy(next.id, now);
    });
  },
};

export const REASSIGNING: Record<RequestKind, Reassigning> = { booking, question };
