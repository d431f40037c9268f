import { wholeDay } from '../../../domain/booking/zones';
import { paginationOf } from '../../../domain/paging';
import { addMinutes } from '../../../domain/time';
import { toReference } from '../../../platform/catalogue/present';
import type { Account } from '../../../shared/accounts';
import type { Paged } from '../../../shared/catalogue';
import {
  type AdvisorDashboard,
  type Consultation,
  MEETING_MARGIN_MINUTES,
  OPEN_STATES,
} from '../../../shared/consultations';
import { dayOf } from '../../../shared/days';
import { PAGE_SIZE } from '../../../shared/limits';
import type { Locale } from '../../../shared/locales';
import { activeAdvisors } from './advisors';
import { bookingContext } from './context';
import { presentConsultations } from './present';
import { consultations, findConsultations, involving, slots } from './records';

export const LISTS = ['upcoming', 'previous'] as const;

/** A meeting that runs over is still upcoming while it can be joined, and so is one that waits for its student to choose again. */
const upcoming = (now: Date, studentId: number) => ({
  $or: [
    { state: OPEN_STATES, endsAt: { $gt: addMinutes(now, -MEETING_MARGIN_MINUTES.after) } },
    { studentId, movableUntil: { $notNull: true, $gt: now } },
  ],
});

export async function listConsultations(
  viewer: Account,
  when: (typeof LISTS)[number],
  locale: Locale,
  { page, pageSize }: { page: number; pageSize: number },
): Promise<Paged<Consultation>> {
  const context = await bookingContext();
  const ahead = upcoming(context.now, viewer.id);
  const [timing, order] = when === 'upcoming' ? [ahead, 'asc'] : [{ $not: ahead }, 'desc'];
  const [records, total] = await consultations().findWithCount({
    where: { $and: [involving(viewer), timing] },
    orderBy: [{ startsAt: order }, { id: order }],
    offset: (page - 1) * pageSize,
    limit: pageSize,
  });
  return {
    data: await presentConsultations(records, viewer, locale, context),
    meta: { pagination: paginationOf(total, page, pageSize) },
  };
}

/** Soonest first, as that person sees them. Pick from these before showing them to anyone else. */
export const upcomingConsultations = async (person: Account, locale: Locale): Promise<Consultation[]> =>
  (await listConsultations(person, 'upcoming', locale, { page: 1, pageSize: PAGE_SIZE.max })).data.filter(
    ({ state }) => OPEN_STATES.includes(state),
  );

export async function advisorDashboard(advisor: Account, locale: Locale): Promise<AdvisorDashboard> {
  const context = await bookingContext();
  const day = wholeDay(context.now, context.settings.timeZone);
  const list = async (where: object) =>
    presentConsultations(
      await findConsultations({ advisorId: advisor.id, ...where }),
      advisor,
      locale,
      context,
    );
  const [active] = await activeAdvisors(context.catalogue, advisor.id);
  return {
    day: dayOf(context.now, context.settings.timeZone),
    today: await list({
      state: ['confirmed', 'completed', 'no-show'],
      endsAt: { $gt: day.startsAt },
      startsAt: { $lt: day.endsAt },
    }),
    requests: await list({ state: 'requested' }),
    awaitingOutcome: await list({ state: 'confirmed', endsAt: { $lte: day.startsAt } }),
    fields: active?.fields.map((field) => toReference(field, locale)) ?? [],
    singleSlots: await slots().count({ where: { advisorId: advisor.id, startsAt: { $gt: context.now } } }),
  };
}
