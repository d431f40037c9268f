// Writes that outlast their tab. The queue is still the one in `queue.ts`: this only writes its entries down.
import type { Store } from '@reduxjs/toolkit';
import { useStore } from 'react-redux';
import { failedWith, PortalError } from '@shared/errors';
import { newKey } from '@shared/requests';
import type { Write } from '@shared/write-keys';
import { paths } from '@/services/paths';
import { useAppSelector } from '@/store';
import { choicesKept, type KeptChoice } from '@/store/admission';
import type { RootState } from '@/store/reducer';
import { scaleFinished } from '@/store/scales';
import { type Topic, unsentChanged, type UnsentWrite } from '@/store/unsent';
import { useTranslation } from '../texts';
import { isCurrent, type Sender, useSender } from './client';
import { addNews } from './news';
import { setNotices } from './notices';

/** Queues one write, and gives its reply. `isWanted` is asked before each try. */
export type Send = (write: UnsentWrite, isWanted: () => boolean) => Promise<unknown>;

export interface Watched {
  /** The person was told that it is waiting, and so is told how it ends. */
  hasWaited: () => boolean;
}

export interface Shelf {
  /** Writes it down, and sends it. */
  add(write: Write, about: Watched & { topic: Topic }, send: Send): Promise<unknown>;
  /** Sends what a closed tab or an ended session left. */
  resend(send: Send): void;
}

export interface Lasting {
  shelf: Shelf;
  topic: Topic;
}

type Words = ReturnType<typeof useTranslation>['t'];

/** The keys that this tab has in its queue. Another tab may send the same ones, in the same order, and no harm is done. */
const queued = new Set<string>();

/** A refusal stays on the screen, though the writes after it go through. */
let hasRefusal = false;

/** It waits for its own person to sign in. */
const isPutOff = (error: unknown): boolean => failedWith(error, 'sign-in-required', 'person-changed');

function createShelf(store: Store<RootState>, sender: Sender, t: Words): Shelf {
  const writes = (): UnsentWrite[] => store.getState().unsent.writes;
  const keep = (all: UnsentWrite[]): void => void store.dispatch(unsentChanged({ writes: all }));
  const drop = ({ key }: UnsentWrite): void => keep(writes().filter((write) => write.key !== key));

  function tellSent({ topic }: UnsentWrite, reply: unknown): void {
    if (topic === 'list') {
      if (!hasRefusal && !writes().some((write) => write.topic === 'list'))
        addNews({ text: t('line.sent.list'), href: paths.savedPlan });
    } else {
      const { documentId } = (reply as { data: { documentId: string } }).data;
      addNews({ text: t('line.sent.scale'), href: paths.result(documentId) });
    }
  }

  /** A scale's answers are still in its form. Choices go back to the list's page, which asks what to do with them. */
  function tellRefused({ topic, body }: UnsentWrite, error: unknown): void {
    hasRefusal = true;
    const { choices } = (body as { data?: { choices?: KeptChoice[] } } | undefined)?.data ?? {};
    if (choices) store.dispatch(choicesKept([...store.getState().admission.choices, ...choices]));
    const [name, href] = topic === 'list' ? ['list', paths.savedPlan] : ['scale', paths.scale(topic.scale)];
    const reason = t(`errors:${error instanceof PortalError ? error.code : 'unexpected'}`);
    addNews({ text: `${t(`line.refused.${name}`)} ${reason}`, href, isProblem: true });
  }

  function finishScale({ topic, body }: UnsentWrite, reply: unknown): void {
    if (topic === 'list') return;
    const { clientId } = (body as { data: { clientId: string } }).data;
    const { documentId } = (reply as { data: { documentId: string } }).data;
    // They may have cleared the form since, and begun again.
    if (store.getState().scales.clientIds?.[topic.scale] === clientId)
      store.dispatch(scaleFinished({ scale: topic.scale, ...(sender.id !== null && { documentId }) }));
  }

  async function sendLate(write: UnsentWrite, send: Send): Promise<void> {
    const isWanted = (): boolean => writes().some(({ key }) => key === write.key);
    queued.add(write.key);
    try {
      const reply = await send(write, isWanted);
      // A logout has wiped it, or another tab has told of it.
      if (!isWanted()) return;
      drop(write);
      finishScale(write, reply);
      tellSent(write, reply);
    } catch (error) {
      if (isPutOff(error) || !isWanted()) return;
      drop(write);
      tellRefused(write, error);
    } finally {
      queued.delete(write.key);
      if (queued.size === 0) setNotices({ waiting: false });
      if (queued.size === 0) void sender.client.invalidateQueries({ predicate: ({ meta }) => !meta?.steady });
    }
  }

  function resend(send: Send): void {
    if (queued.size === 0) hasRefusal = false;
    for (const write of writes())
      if (write.sender === sender.id && !queued.has(write.key)) void sendLate(write, send);
  }

  const add: Shelf['add'] = async ({ method, path, body }, { topic, hasWaited }, send) => {
    const write: UnsentWrite = {
      method,
      path,
      body,
      topic,
      key: newKey(),
      at: Date.now(),
      sender: sender.id,
    };
    const { turn } = store.getState();
    const isWanted = (): boolean => store.getState().turn === turn;
    queued.add(write.key);
    keep([...writes(), write]);
    try {
      const reply = await send(write, isWanted);
      drop(write);
      if (hasWaited() && isWanted() && isCurrent(sender)) tellSent(write, reply);
      return reply;
    } catch (error) {
      if (!(hasWaited() && isPutOff(error))) drop(write);
      if (hasWaited() && !isPutOff(error) && isWanted()) tellRefused(write, error);
      throw error;
    } finally {
      queued.delete(write.key);
    }
  };
  return { add, resend };
}

export function useShelf(): Shelf {
  return createShelf(useStore<RootState>(), useSender(), useTranslation().t);
}

/** The `lasting` of a `useWrite`. A list is written down only on its owner's own device. */
export function useLasting(topic: Topic): Lasting | undefined {
  const shelf = useShelf();
  const isOwn = useAppSelector(({ device }) => device.owner !== undefined);
  return topic !== 'list' || isOwn ? { shelf, topic } : undefined;
}
