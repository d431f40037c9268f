import type { Socket } from 'socket.io';
import { parseInput } from '../../../platform/http/input';
import { rateLimit } from '../../../platform/http/rate-limit';
import { MAX_PACKET_BYTES } from '../../../platform/live-events';
import type { Account } from '../../../shared/accounts';
import type { SocketRequests } from '../../../shared/chat';
import {
  joinSchema,
  messageSchema,
  readSchema,
  roomSchema,
  signalSchema,
} from '../../../shared/chat-schemas';
import { PortalError } from '../../../shared/errors';
import { markRead, sendMessage, signalTyping } from '../services/chat/messages';
import { membership } from '../services/chat/rooms';
import { joinCall, leaveCall, relaySignal } from './calls';

const sending = rateLimit('chat-messages', { points: 120, seconds: 60 });
const sendingInADay = rateLimit('chat-messages-a-day', { points: 3000, seconds: 24 * 60 * 60 });

type Handler<Answer> = (
  given: unknown,
  viewer: Account,
  socket: Socket,
) => Promise<Answer extends null ? void : Answer> | void;

export const HANDLERS: { [Name in keyof SocketRequests]: Handler<ReturnType<SocketRequests[Name]>> } = {
  async 'message:send'(given, viewer) {
    const input = parseInput(messageSchema, given);
    await sending.spend(viewer.id);
    await sendingInADay.spend(viewer.id);
    const member = await membership(input.room, viewer);
    if (input.from && input.from !== member.side) throw new PortalError('person-changed');
    return sendMessage(member, input, new Date());
  },
  async 'room:read'(given, viewer) {
    const { room, position } = parseInput(readSchema, given);
    await markRead(await membership(room, viewer), position);
  },
  async 'room:typing'(given, viewer) {
    await signalTyping(await membership(parseInput(roomSchema, given).room, viewer), new Date());
  },
  'call:join': (given, viewer, socket) => joinCall(socket, viewer, parseInput(joinSchema, given), new Date()),
  'call:signal': (given, viewer, socket) =>
    relaySignal(socket, viewer, parseInput(signalSchema, given, { text: MAX_PACKET_BYTES }), new Date()),
  'call:leave': (_given, _viewer, socket) => leaveCall(socket),
};
