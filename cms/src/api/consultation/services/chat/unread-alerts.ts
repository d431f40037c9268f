import { addMinutes } from '../../../../domain/time';
import { portalUrl } from '../../../../platform/http/addresses';
import { type Notice, notify, withdrawIfRead, withdrawNotifications } from '../../../../platform/notify';
import { queueMail, withdrawMail } from '../../../../platform/outbox/outbox';
import { findAccounts } from '../../../../platform/users/accounts';
import { type Account, fullName } from '../../../../shared/accounts';
import { roomPath, type Seat, UNREAD_MAIL_MINUTES } from '../../../../shared/chat';
import { everyoneIn, type RoomRecord, seatsOf } from './rooms';

const keyOf = (room: RoomRecord, reader: Seat): string => `unread ${room.documentId} ${reader}`;

/** A notification at once, and a mail if the person has not come in a while. */
export async function alertReader(
  room: RoomRecord,
  { reader, seat }: { reader: Account; seat: Seat },
  { ar, en }: Notice['words'],
  now: Date,
): Promise<void> {
  const [dedupeKey, path] = [keyOf(room, seat), roomPath(room.documentId)];
  await withdrawIfRead(dedupeKey, reader.id);
  await notify(reader.id, { kind: 'message', words: { ar, en }, path, dedupeKey });
  await queueMail({
    to: reader,
    dedupeKey,
    sendAt: addMinutes(now, UNREAD_MAIL_MINUTES),
    words: {
      ar: {
        subject: ar.title,
        paragraphs: [ar.description],
        action: { label: 'فتح المحادثة', url: portalUrl(path, 'ar') },
      },
      en: {
        subject: en.title,
        paragraphs: [en.description],
        action: { label: 'Open the conversation', url: portalUrl(path, 'en') },
      },
    },
  });
}

/** Each of the others gets one alert for a whole run of unread messages. It does not repeat what was written. */
export async function alertUnread(room: RoomRecord, from: Seat, now: Date): Promise<void> {
  const people = await findAccounts(everyoneIn(room));
  const sender = people.get(room[`${from}Id`] ?? 0);
  if (!sender) return;
  const ar = { title: 'رسالة جديدة', description: `وصلتك رسالة من ${fullName(sender)}.` };
  const en = { title: 'New message', description: `${fullName(sender)} wrote to you.` };
  for (const { seat, id } of seatsOf(room)) {
    const reader = people.get(id);
    if (reader && seat !== from) await alertReader(room, { reader, seat }, { ar, en }, now);
  }
}

export async function withdrawUnreadAlert(room: RoomRecord, seat: Seat): Promise<void> {
  await withdrawNotifications(keyOf(room, seat), room[`${seat}Id`] ?? undefined);
  await withdrawMail(keyOf(room, seat));
}
