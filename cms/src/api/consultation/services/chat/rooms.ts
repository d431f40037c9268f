import { followUpCutoff } from '../../../../domain/booking/timing';
import { DAY } from '../../../../domain/time';
import { inTransaction } from '../../../../platform/database/transactions';
import type { Account } from '../../../../shared/accounts';
import type { ChatMessage, Seat } from '../../../../shared/chat';
import { HOLDING_STATES, type Side } from '../../../../shared/consultations';
import { PortalError } from '../../../../shared/errors';
import { consultations, type Pair, sideOf } from '../records';

const ROOM = 'api::chat.message-room';
const MESSAGE = 'api::chat.chat-message';

const SEATS: Seat[] = ['student', 'advisor', 'guardian'];

const ASK_AGAIN_MS = DAY;

export interface RoomRecord extends Pair {
  id: number;
  documentId: string;
  lastPosition: number;
  studentRead: number;
  advisorRead: number;
  guardianRead: number | null;
  guardianId: number | null;
  guardianSince: number | null;
  guardianAskedAt: string | null;
  departed: { name: string; email: string } | null;
}

export interface MessageRecord extends Pick<ChatMessage, 'position' | 'clientId' | 'text'> {
  roomId: number;
  sender: Seat;
  event: ChatMessage['event'] | null;
  guardianId: number | null;
  guardian: { name: string; email: string } | null;
  createdAt: string;
}

export interface Membership {
  room: RoomRecord;
  side: Seat;
}

/** Who is in the room. */
export const seatsOf = (room: RoomRecord): { seat: Seat; id: number }[] =>
  SEATS.flatMap((seat) => {
    const id = room[`${seat}Id`];
    // Whoever has deleted their account has an id below 0.
    return id !== null && id > 0 ? [{ seat, id }] : [];
  });

export const everyoneIn = (room: RoomRecord): number[] => seatsOf(room).map(({ id }) => id);

/** Whom a person has come to talk to. */
export const counterpartOf = (side: Seat): Side => (side === 'advisor' ? 'student' : 'advisor');

/** The last position that this person may not read. */
export const sinceOf = ({ room, side }: Membership): number =>
  side === 'guardian' ? (room.guardianSince ?? room.lastPosition) : 0;

/** A guardian counts from their invitation, so no number tells them how much was said before it. */
export const positionFor = (member: Membership, stored: number): number =>
  Math.max(0, stored - sinceOf(member));

/** Once a day at most, so that a suggestion does not become pressure. */
export const mayAskForGuardian = ({ guardianId, guardianAskedAt }: RoomRecord, now: Date): boolean =>
  guardianId === null &&
  (guardianAskedAt === null || now.getTime() - new Date(guardianAskedAt).getTime() >= ASK_AGAIN_MS);

export const rooms = () => strapi.db.query(ROOM);
export const messages = () => strapi.db.query(MESSAGE);

export const toMessage = (reader: Membership, record: MessageRecord): ChatMessage => ({
  room: reader.room.documentId,
  position: positionFor(reader, record.position),
  clientId: record.clientId,
  from: record.sender,
  text: record.text,
  sentAt: record.createdAt,
  ...(record.event && { event: record.event }),
  ...(record.guardian && { guardianName: record.guardian.name }),
});

/** Two people keep one room across all their consultations. Call under their lock. */
export async function openRoom({ studentId, advisorId }: Pair): Promise<string> {
  const room: RoomRecord =
    (await rooms().findOne({ where: { studentId, advisorId } })) ??
    (await rooms().create({
      data: { studentId, advisorId, lastPosition: 0, studentRead: 0, advisorRead: 0 },
    }));
  return room.documentId;
}

/** To anyone who is not in it, a room does not exist. */
export async function membership(documentId: string, viewer: Account): Promise<Membership> {
  const room: RoomRecord | null = await rooms().findOne({ where: { documentId } });
  const side = room && (room.guardianId === viewer.id ? 'guardian' : sideOf(room, viewer));
  if (!room || !side) throw new PortalError('not-found');
  return { room, side };
}

/** Writers take turns, so positions commit in order and "everything after N" never skips one. */
export const withRoom = <Result>(
  { room: known, side }: Membership,
  work: (current: RoomRecord) => Promise<Result>,
): Promise<Result> =>
  inTransaction(async (db) => {
    await db('message_rooms').where({ id: known.id }).forUpdate().select('id');
    const current: RoomRecord | null = await rooms().findOne({ where: { id: known.id } });
    // The person may have lost their seat while they waited.
    if (!current || current[`${side}Id`] !== known[`${side}Id`]) throw new PortalError('not-found');
    return work(current);
  });

/** An adult gets no standing line to a child: writing needs a consultation that is ahead or just past. */
export async function openAmong(candidates: RoomRecord[], now: Date): Promise<Set<string>> {
  const current: { roomId: string }[] = await consultations().findMany({
    where: {
      roomId: candidates.filter(({ departed }) => !departed).map(({ documentId }) => documentId),
      state: HOLDING_STATES,
      endsAt: { $gt: followUpCutoff(now) },
    },
    select: ['roomId'],
  });
  return new Set(current.map(({ roomId }) => roomId));
}

export async function requireOpen(room: RoomRecord, now: Date): Promise<void> {
  if ((await openAmong([room], now)).size === 0) throw new PortalError('room-closed');
}
