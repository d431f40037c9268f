import { closureOf, timesOf } from '../../../domain/booking/diary';
import { isSameSpan, meets, type Span, spanOf, without } from '../../../domain/booking/spans';
import { minutesOf } from '../../../domain/booking/timing';
import { liesInHours } from '../../../domain/booking/weekly-hours';
import { DAY } from '../../../domain/time';
import { undoableDelete, undoableRemoval } from '../../../platform/http/undo';
import { type Period, SLOT_MINUTES } from '../../../shared/consultations';
import { invalidField, PortalError } from '../../../shared/errors';
import { activeAdvisor, type Advisor } from './advisors';
import { type BookingContext, lastBookingContext } from './context';
import { calendarOf, diaryOf, slotIdOf, type StoredDiary, storeHours } from './diaries';
import type { Slot, SlotPlace } from './find-slot';
import { ownSlot } from './own-slots';
import { SLOT, type SlotRecord, slots, withDiaries } from './records';
import { type Removal, vacate } from './schedule';

export interface SlotInput extends Period {
  /** A slug. */
  field?: string | null;
}

const diaryAround = async (
  advisorId: number,
  span: Span,
  { catalogue }: BookingContext,
): Promise<StoredDiary> => diaryOf(await activeAdvisor(catalogue, advisorId), span);

/** Call under the advisor's lock: that is what keeps two new slots from overlapping each other. */
function requireRoom(diary: StoredDiary, span: Span, context: BookingContext, replacedId?: string): void {
  const around = timesOf(diary, { start: span.start - DAY, end: span.end }, calendarOf(context));
  const others = around.filter((time) => time.status !== 'removed' && slotIdOf(diary, time) !== replacedId);
  if (others.some((time) => meets(time, span))) throw new PortalError('slot-overlap');
}

const deleteSingles = undoableDelete<SlotRecord>(SLOT, async (slot) => {
  const [span, context] = [spanOf(slot), lastBookingContext()];
  const { singles, bookings } = await diaryAround(slot.advisorId, span, context);
  // Weekly slots that appeared from under it give way again.
  if ([...singles, ...bookings].some((other) => meets(other, span))) throw new PortalError('slot-overlap');
  return true;
});

const keepRemovalForUndo = undoableRemoval<SlotPlace>('weekly-slot', async (place) => {
  const context = lastBookingContext();
  const diary = await diaryAround(place.advisorId, place, context);
  requireRoom(diary, place, context, place.slotId);
  if (!liesInHours(place, diary.schedule, context.settings.timeZone)) throw new PortalError('record-changed');
  await storeHours({ ...diary, removed: without(diary.removed, place) });
});

async function changeableSlot(advisorId: number, slotId: string, context: BookingContext): Promise<Slot> {
  const slot = await ownSlot(advisorId, slotId, context);
  if (slot.time.status === 'removed') throw new PortalError('not-found');
  if (slot.time.start <= context.now.getTime()) throw invalidField('startsAt', 'in-the-past');
  return slot;
}

function fieldIdOf({ fields }: Advisor, slug?: string | null): string | null {
  const field = fields.find((entry) => entry.slug === slug);
  if (slug && !field) throw invalidField('field', 'field-not-offered');
  return field?.documentId ?? null;
}

async function checkedColumns(
  advisorId: number,
  input: SlotInput,
  context: BookingContext,
  replacedId?: string,
) {
  const { startsAt, endsAt } = input;
  if (minutesOf(input) < SLOT_MINUTES.min || minutesOf(input) > SLOT_MINUTES.max)
    throw invalidField('endsAt', 'slot-length');
  if (new Date(startsAt) <= context.now) throw invalidField('startsAt', 'in-the-past');

  const span = spanOf(input);
  const diary = await diaryAround(advisorId, span, context);
  const fieldId = fieldIdOf(diary.advisor, input.field);
  const closure = closureOf(span, diary.schedule, calendarOf(context));
  if (closure) throw invalidField('startsAt', `on-${closure}`);
  requireRoom(diary, span, context, replacedId);
  return { advisorId, startsAt, endsAt, fieldId };
}

/** Gives its id. */
export const addSlot = (advisorId: number, input: SlotInput, context: BookingContext): Promise<string> =>
  withDiaries([advisorId], async () => {
    const slot: SlotRecord = await slots().create({ data: await checkedColumns(advisorId, input, context) });
    return slot.documentId;
  });

/** A single slot goes without a trace. A weekly one is marked, and stays in her calendar to be restored. */
export const removeSlot = (advisorId: number, slotId: string, removal: Removal, context: BookingContext) =>
  withDiaries([advisorId], async (): Promise<void> => {
    const { diary, time } = await changeableSlot(advisorId, slotId, context);
    await vacate([slotId], removal, context);
    if (time.single) return void (await deleteSingles({ documentId: slotId }));
    const span = { start: time.start, end: time.end };
    const ahead = diary.removed.filter(({ end }) => end > context.now.getTime());
    await storeHours({ ...diary, removed: [...ahead, span] });
    await keepRemovalForUndo({ ...span, advisorId, slotId });
  });

export const restoreSlot = (advisorId: number, slotId: string, context: BookingContext) =>
  withDiaries([advisorId], async (): Promise<void> => {
    const { diary, time } = await ownSlot(advisorId, slotId, context);
    if (time.status === 'removed') await storeHours({ ...diary, removed: without(diary.removed, time) });
  });

/** A weekly slot stays weekly, so it still goes with its hours. */
async function keepForField({ diary, time }: Slot, field: SlotInput['field']): Promise<void> {
  const fieldId = fieldIdOf(diary.advisor, field);
  if (time.single)
    return void (await slots().updateMany({ where: { documentId: time.slotId }, data: { fieldId } }));
  const others = diary.kept.filter((slot) => !isSameSpan(slot, time));
  await storeHours({ ...diary, kept: fieldId ? [...others, { ...time, fieldId }] : others });
}

/** Gives the slot's id. A new time gets a new one, so that nobody books it from a page that shows the old time. */
export const changeSlot = (
  advisorId: number,
  slotId: string,
  input: SlotInput,
  removal: Removal,
  context: BookingContext,
) =>
  withDiaries([advisorId], async (): Promise<string> => {
    const slot = await changeableSlot(advisorId, slotId, context);
    if (isSameSpan(slot.time, spanOf(input))) return keepForField(slot, input.field).then(() => slotId);
    const data = await checkedColumns(advisorId, input, context, slotId);
    await removeSlot(advisorId, slotId, removal, context);
    const moved: SlotRecord = await slots().create({ data });
    return moved.documentId;
  });
