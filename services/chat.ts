import type { ChatMessage, ChatRoom, MessagePage } from '@shared/chat';
import { type ErrorCode, failedWith } from '@shared/errors';
import { type Cms, dataOf } from './cms';
import { ask, listen } from './socket';

export const listRooms = (cms: Cms): Promise<ChatRoom[]> => dataOf(cms.get('/message-rooms/get-rooms'));

export const getRoom = (cms: Cms, room: string): Promise<ChatRoom> =>
  dataOf(cms.get(`/message-rooms/${encodeURIComponent(room)}`));

export const getMessages = (
  cms: Cms,
  room: string,
  around: { before?: number; after?: number } = {},
): Promise<MessagePage> => cms.get(`/message-rooms/${encodeURIComponent(room)}/messages`, around);

export interface LoadedConversation {
  room: ChatRoom;
  page: MessagePage;
}

export async function getConversation(cms: Cms, documentId: string): Promise<LoadedConversation> {
  const [room, page] = await Promise.all([getRoom(cms, documentId), getMessages(cms, documentId)]);
  return { room, page };
}

export const reportConcern = (cms: Cms, room: string, reason: string): Promise<unknown> =>
  cms.post(`/message-rooms/${room}/concerns`, { data: { reason } });

export type Draft = Pick<ChatMessage, 'room' | 'clientId' | 'text'>;

const RETRY_MS = 1000;
const PASSING: ErrorCode[] = ['timeout', 'service-down', 'too-many-requests', 'unexpected'];

async function sendUntilStored(draft: Draft): Promise<ChatMessage> {
  for (;;) {
    try {
      return await ask('message:send', draft);
    } catch (error) {
      if (!failedWith(error, ...PASSING)) throw error;
      await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    }
  }
}

let queue: Promise<unknown> = Promise.resolve();

/** Sends in order and keeps trying, even after the reader has moved to another page. */
export function deliver(draft: Draft): Promise<ChatMessage> {
  const warn = (event: Event): void => event.preventDefault();
  window.addEventListener('beforeunload', warn);
  const release = listen(() => undefined);
  const delivery = queue.then(() => sendUntilStored(draft));
  queue = delivery
    .catch(() => undefined)
    .then(() => {
      window.removeEventListener('beforeunload', warn);
      release();
    });
  return delivery;
}
