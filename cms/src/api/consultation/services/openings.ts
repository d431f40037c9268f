import { type Opening, shareOpenings, turnAt } from '../../../domain/booking/openings';
import { periodOf } from '../../../domain/booking/spans';
import { describeTime, LABELS, WAITING_WORDS } from '../../../domain/booking/wording';
import { MINUTE } from '../../../domain/time';
import { inTransaction } from '../../../platform/database/transactions';
import { portalUrl } from '../../../platform/http/addresses';
import { notify } from '../../../platform/notify';
import { queueMail } from '../../../platform/outbox/outbox';
import { findAccount } from '../../../platform/users/accounts';
import { inBothLanguages, type Locale } from '../../../shared/locales';
import { type BookingContext, bookingContext } from './context';
import { calendarOf, hoursOf, slotIdOf, type StoredDiary, withSlotsAndBookings } from './diaries';
import { waitingPlaces } from './records';
import type { PlaceRecord } from './waiting-list';
import { advisorsWithPages, type AdvisorWithPage, fits } from './wishes';

const MOST_TURNS = 3;
/** After a turn that passed, so that three do not come in one night. */
const REST = 12 * 60 * MINUTE;
/** The others follow in the next run. */
const MOST_SERVED_AT_ONCE = 200;

/** Every process runs this. The one that comes second finds the place changed, and sends nothing. */
const changePlace = (place: PlaceRecord, changes: Partial<PlaceRecord>, tell?: () => Promise<void>) =>
  inTransaction(async (): Promise<void> => {
    const { id, version } = place;
    const data = { ...changes, version: version + 1 };
    const { count } = await waitingPlaces().updateMany({ where: { id, version }, data });
    if (count === 1) await tell?.();
  });

async function endPlace({ id, userId }: PlaceRecord): Promise<void> {
  await waitingPlaces().deleteMany({ where: { id } });
  const words = inBothLanguages((locale) => {
    const [title, description] = WAITING_WORDS.ended[locale];
    return { title, description };
  });
  await notify(userId, { kind: 'booking', path: '/booking', words });
}

async function tellOf(
  { time }: Opening,
  diary: StoredDiary,
  { userId, fieldId, wish, advisorId }: PlaceRecord,
  { catalogue, settings }: BookingContext,
): Promise<void> {
  const reader = await findAccount(userId);
  if (!reader) return;
  const { advisor, sameAs, ...general } = wish;
  const query = Object.entries({
    ...general,
    ...(advisorId === diary.advisor.id && { advisor, sameAs }),
    field: catalogue['consultation-fields'].byId.get(fieldId)?.slug,
    slot: slotIdOf(diary, time),
  }).filter((pair): pair is [string, string] => Boolean(pair[1]));
  const path = `/booking?${new URLSearchParams(query).toString()}`;
  const when = (locale: Locale): string => describeTime(periodOf(time), locale, settings.timeZone);
  const words = WAITING_WORDS.opening;

  await queueMail({
    to: reader,
    words: inBothLanguages((locale) => ({
      subject: words[locale][0],
      paragraphs: [words[locale][1]],
      facts: [
        { label: LABELS[locale].time, value: when(locale) },
        { label: LABELS[locale].advisor, value: diary.advisor.name },
      ],
      action: { label: LABELS[locale].book, url: portalUrl(path, locale) },
    })),
  });
  await notify(userId, {
    kind: 'booking',
    path,
    words: inBothLanguages((locale) => ({ title: words[locale][0], description: when(locale) })),
  });
}

const placesInOrder = (): Promise<PlaceRecord[]> => waitingPlaces().findMany({ orderBy: 'id' });

async function endPassedTurns(places: PlaceRecord[], now: number): Promise<boolean> {
  const passed = places.flatMap((place) =>
    place.turn && place.turn.until <= now ? { place, turn: place.turn } : [],
  );
  for (const { place, turn } of passed) {
    const missed = [...place.missed, turn];
    await changePlace(
      place,
      { turn: null, missed },
      missed.length < MOST_TURNS ? undefined : () => endPlace(place),
    );
  }
  return passed.length > 0;
}

/** Someone who waits for an advisor who has left is told of the others. */
function advisorIdsFor(
  { userId, advisorId, wish: { language, gender } }: PlaceRecord,
  advisors: AdvisorWithPage[],
) {
  const named = advisors.filter(({ id }) => id === advisorId);
  return (named.length > 0 ? named : advisors)
    .filter((advisor) => advisor.id !== userId && fits(advisor, { language, gender }))
    .map(({ id }) => id);
}

/** Looks at what is free, and not at what happened, so that an opening is found however it arose. */
export async function announceOpenings(now: Date): Promise<void> {
  let places = await placesInOrder();
  if (places.length === 0) return;
  const context = { ...(await bookingContext()), now };
  const calendar = calendarOf(context);
  if (await endPassedTurns(places, calendar.now)) places = await placesInOrder();

  const advisors = context.settings.consultationsClosed ? [] : await advisorsWithPages(context);
  const waiters = places
    .filter(({ missed }) => missed.every(({ until }) => until + REST <= calendar.now))
    .map((place) => ({ ...place, advisorIds: advisorIdsFor(place, advisors) }));
  const stored = await withSlotsAndBookings(await hoursOf(advisors), { start: calendar.now, end: Infinity });
  const diaries = new Map(stored.map((diary) => [diary.advisor.id, diary]));
  const openings = shareOpenings(waiters, diaries, calendar, MOST_SERVED_AT_ONCE);

  for (const waiter of waiters) {
    const [{ turn }, opening] = [waiter, openings.get(waiter)];
    const diary = opening && diaries.get(opening.advisorId);
    if (!opening || !diary) {
      // Someone else was quicker. That costs no turn and no place.
      if (turn) await changePlace(waiter, { turn: null });
    } else if (!turn) {
      await changePlace(waiter, { turn: turnAt(opening, calendar.now) }, () =>
        tellOf(opening, diary, waiter, context),
      );
    } else if (turn.advisorId !== opening.advisorId || turn.start !== opening.time.start) {
      // The link that was sent leads to this time as well, so there is no second mail.
      await changePlace(waiter, { turn: { ...turnAt(opening, calendar.now), until: turn.until } });
    }
  }
}
