import { periodOf, type Span } from '../../../domain/booking/spans';
import { readTime } from '../../../domain/booking/zones';
import { DAY } from '../../../domain/time';
import { localeOf, parseInput } from '../../../platform/http/input';
import type { Context } from '../../../platform/http/routes';
import { viewerOf } from '../../../platform/http/viewer';
import {
  ownSlotsQuerySchema,
  removalSchema,
  slotQuerySchema,
  slotSchema,
} from '../../../shared/consultation-schemas';
import { invalidField, PortalError } from '../../../shared/errors';
import { type BookingContext, bookingContext } from '../services/context';
import { placeOf, slotAt } from '../services/find-slot';
import { listFreeDays, listFreeSlots, toFreeSlot } from '../services/free-slots';
import { listOwnSlots, ownSlot, presentOwnSlots } from '../services/own-slots';
import { ownConsultation } from '../services/records';
import { addSlot, changeSlot, removeSlot, restoreSlot, type SlotInput } from '../services/slot-changes';
import { advisorsFor, advisorsWithPages } from '../services/wishes';
import { bodyOf } from './request';

/** The six weeks that a month's grid can show, and an hour for daylight saving. */
const MOST_DAYS_COUNTED = 43;

function timeOf(name: string, text: string, { settings }: BookingContext): string {
  // An unescaped plus sign in a query arrives as a space.
  const time = readTime(text.replace(/(T\S+) (?=\d\d:?\d\d$)/, '$1+'), settings.timeZone);
  if (!time) throw invalidField(name);
  return time;
}

const rangeOf = ({ from, to }: { from?: string; to?: string }, context: BookingContext): Span => ({
  start: from ? Date.parse(timeOf('from', from, context)) : context.now.getTime(),
  end: to ? Date.parse(timeOf('to', to, context)) : Infinity,
});

async function searchOf(ctx: Context) {
  const [context, viewer] = [await bookingContext(), viewerOf(ctx)];
  const { from, to, moving, distinct, limit, ...wish } = parseInput(slotQuerySchema, ctx.query);
  const listing = {
    field: wish.field,
    moving: moving ? (await ownConsultation(moving, viewer)).record : undefined,
    distinctFor: distinct ? viewer.id : undefined,
    limit,
  };
  return {
    context,
    listing,
    range: rangeOf({ from, to }, context),
    advisors: await advisorsFor(wish, viewer, context),
  };
}

function slotOf(given: object, context: BookingContext): SlotInput {
  const { startsAt, endsAt, field } = parseInput(slotSchema, given);
  return {
    startsAt: timeOf('startsAt', startsAt, context),
    endsAt: timeOf('endsAt', endsAt, context),
    field,
  };
}

const idIn = (ctx: Context): string => ctx.params.documentId ?? '';

async function replyWithOwn(ctx: Context, slotId: string, context: BookingContext) {
  const { diary, time } = await ownSlot(viewerOf(ctx).id, slotId, context);
  return { data: (await presentOwnSlots(diary, [time], localeOf(ctx), context))[0] };
}

export async function listFree(ctx: Context) {
  const { advisors, range, context, listing } = await searchOf(ctx);
  return listFreeSlots(advisors, range, context, listing);
}

export async function listDays(ctx: Context) {
  const { advisors, range, context, listing } = await searchOf(ctx);
  if (range.end - range.start > MOST_DAYS_COUNTED * DAY) throw invalidField('to', 'out-of-range');
  return { data: await listFreeDays(advisors, range, context, listing) };
}

export async function listOwn(ctx: Context) {
  const [context, query] = [await bookingContext(), parseInput(ownSlotsQuerySchema, ctx.query)];
  return listOwnSlots(
    viewerOf(ctx).id,
    { range: rangeOf(query, context), all: query.all },
    localeOf(ctx),
    context,
  );
}

/** Its advisor sees any slot; others see it while it is free. */
export async function show(ctx: Context) {
  const [context, place] = [await bookingContext(), await placeOf(idIn(ctx))];
  const slot = place && (await slotAt(place, context));
  if (!slot || slot.time.status === 'removed') throw new PortalError('not-found');
  if (place.advisorId === viewerOf(ctx).id) return replyWithOwn(ctx, place.slotId, context);
  const [advisor] = await advisorsWithPages(context, place.advisorId);
  if (!advisor || slot.time.status !== 'free') throw new PortalError('not-found');
  return { data: toFreeSlot({ ...slot, diary: { ...slot.diary, advisor } }) };
}

export async function create(ctx: Context) {
  const context = await bookingContext();
  const slotId = await addSlot(viewerOf(ctx).id, slotOf(bodyOf(ctx), context), context);
  ctx.status = 201;
  return replyWithOwn(ctx, slotId, context);
}

export async function update(ctx: Context) {
  const [context, { id }] = [await bookingContext(), viewerOf(ctx)];
  const { time, diary } = await ownSlot(id, idIn(ctx), context);
  const field = diary.advisor.fields.find(({ documentId }) => documentId === time.fieldId)?.slug;
  const input = slotOf({ ...periodOf(time), field, ...bodyOf(ctx) }, context);
  const removal = parseInput(removalSchema, bodyOf(ctx));
  return replyWithOwn(ctx, await changeSlot(id, idIn(ctx), input, removal, context), context);
}

export async function remove(ctx: Context): Promise<{ data: null }> {
  const removal = parseInput(removalSchema, bodyOf(ctx));
  await removeSlot(viewerOf(ctx).id, idIn(ctx), removal, await bookingContext());
  return { data: null };
}

export async function restore(ctx: Context) {
  const context = await bookingContext();
  await restoreSlot(viewerOf(ctx).id, idIn(ctx), context);
  return replyWithOwn(ctx, idIn(ctx), context);
}
