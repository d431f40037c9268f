import { nanoid } from '@reduxjs/toolkit';
import Router from 'next/router';
import { useEffect, useRef, useState } from 'react';
import type { ChatMember, ChatMessage, ChatRoom, Seat } from '@shared/chat';
import { failedWith, type PortalError } from '@shared/errors';
import { showToast } from '@/components/ui/requests/notices';
import { useRead } from '@/components/ui/requests/useRead';
import { useTranslation } from '@/components/ui/texts';
import { getMessages, getRoom, type LoadedConversation } from '@/services/chat';
import type { Cms } from '@/services/cms';
import { paths } from '@/services/paths';
import { mention } from '@/services/socket';
import { useAppDispatch, useAppSelector } from '@/store';
import { messageRefused, messageStored, messageWritten, type UnsentMessage } from '@/store/chat';
import { deliver } from './deliver';
import { completeUpTo, merged } from './timeline';
import { useLive } from '@/components/ui/useLive';

const TYPING_SHOWN_MS = 5000;

interface Conversation {
  room: ChatRoom;
  messages: ChatMessage[];
  unsent: UnsentMessage[];
  connection: 'opening' | 'online' | 'offline' | 'signed-out';
  typist?: ChatMember;
  /** Null once the first message is shown. */
  earlier: { load: () => void; loading: boolean; error: unknown } | null;
  send: (text: string) => void;
}

/** A message counts as read once the end of the conversation is on the screen. */
function useReadMark(room: string, position: number, online: boolean): void {
  useEffect(() => {
    const mark = (): void => {
      if (online && position > 0 && !document.hidden) mention('room:read', { room, position });
    };
    mark();
    document.addEventListener('visibilitychange', mark);
    return () => document.removeEventListener('visibilitychange', mark);
  }, [room, position, online]);
}

/** For one room: give the component that uses it the room's id as its key. */
export function useConversation(loaded: LoadedConversation, inView: boolean): Conversation {
  const dispatch = useAppDispatch();
  const id = loaded.room.documentId;
  const { t } = useTranslation('chat');
  const [readBy, setReadBy] = useState<Partial<Record<Seat, number>>>({});
  const [hasLeft, setHasLeft] = useState(false);
  const [messages, setMessages] = useState(loaded.page.data);
  const [loadedUpTo] = useState(loaded.page.data.at(-1)?.position ?? 0);
  const [connection, setConnection] = useState<Conversation['connection']>('opening');
  const [typing, setTyping] = useState<Seat>();
  const [before, setBefore] = useState<number>();
  const typingTimer = useRef(0);
  const unsent = useAppSelector((state) => state.chat.unsent);

  const add = (arrived: ChatMessage[]): void => setMessages((known) => merged(known, arrived));
  const complete = completeUpTo(messages, loadedUpTo);

  async function fetchMissed(cms: Cms): Promise<ChatRoom> {
    for (let after = complete, more = true; more;) {
      const page = await getMessages(cms, id, { after });
      add(page.data);
      after = page.data.at(-1)?.position ?? after;
      more = page.meta.more;
    }
    return getRoom(cms, id);
  }

  /** A guardian's stay can end at any time, and another may have begun while the line was down. */
  async function fetchWhileInvited(cms: Cms): Promise<ChatRoom> {
    const current = await fetchMissed(cms).catch((error: unknown) => {
      if (loaded.room.side === 'guardian' && failedWith(error, 'not-found')) return null;
      throw error;
    });
    if (current && current.stay === loaded.room.stay) return current;
    setHasLeft(true);
    showToast({ text: t('guardian.ended') });
    void Router.replace(paths.chat);
    return loaded.room;
  }
  const { data: room, reload: catchUp } = useRead(['room', id, loaded.room.stay], fetchWhileInvited, {
    initial: loaded.room,
    keepTrying: true,
  });

  async function fetchEarlier(cms: Cms): Promise<null> {
    add((await getMessages(cms, id, { before })).data);
    return null;
  }
  const earlier = useRead(['earlier-messages', id, before], before ? fetchEarlier : null, { steady: true });

  useLive({
    connected() {
      setConnection('online');
      catchUp();
    },
    disconnected: () => setConnection('offline'),
    'signed-out': () => setConnection('signed-out'),
    'consultation:changed': catchUp,
    'room:changed': catchUp,
    'message:new'(message) {
      if (message.room !== id) return;
      add([message]);
      if (message.from === typing) setTyping(undefined);
      if (message.position > complete + 1) catchUp();
    },
    'room:read'(mark) {
      if (mark.room === id)
        setReadBy((known) => ({ ...known, [mark.by]: Math.max(known[mark.by] ?? 0, mark.position) }));
    },
    'room:typing'(sign) {
      if (sign.room !== id) return;
      setTyping(sign.by);
      clearTimeout(typingTimer.current);
      typingTimer.current = window.setTimeout(() => setTyping(undefined), TYPING_SHOWN_MS);
    },
  });
  useReadMark(id, inView ? complete : 0, connection === 'online');

  function send(text: string): void {
    const draft = { room: id, clientId: nanoid(), text, from: room.side };
    dispatch(messageWritten(draft));
    deliver(draft).then(
      (message) => {
        add([message]);
        dispatch(messageStored(draft.clientId));
      },
      ({ code }: PortalError) => dispatch(messageRefused({ clientId: draft.clientId, refusal: code })),
    );
  }

  const first = messages[0]?.position ?? 1;
  const members = room.members.map((member) => ({
    ...member,
    read: Math.max(member.read, readBy[member.seat] ?? 0),
  }));
  return {
    room: { ...room, members, open: room.open && !hasLeft },
    messages: hasLeft ? [] : messages,
    unsent: unsent.filter(
      (draft) => draft.room === id && !messages.some(({ clientId }) => clientId === draft.clientId),
    ),
    connection,
    typist: members.find(({ seat }) => seat === typing),
    earlier:
      first > 1 ? { ...earlier, load: () => (before === first ? earlier.reload() : setBefore(first)) } : null,
    send,
  };
}
