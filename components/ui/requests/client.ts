import { onlineManager, QueryClient } from '@tanstack/react-query';
import { useState } from 'react';
import { failedWith, PortalError } from '@shared/errors';
import { mayPass, retriesAfter, retryDelay, VIEWER_HEADER, VISITOR } from '@shared/requests';
import { useFrame } from '../frame';
import { createKeys, type Keys } from '@shared/write-keys';
import { setNotices } from './notices';

const FRESH_MS = 30_000;

/** Whom a page was drawn for. Their requests are made as them, or not at all. */
export interface Sender {
  id: number | null;
  client: QueryClient;
  keys: Keys;
  headers: Record<string, string>;
}

export function retry(failures: number, error: unknown): boolean {
  if (!(error instanceof PortalError && mayPass(error))) return false;
  // Some browsers say that they are offline while the portal answers, so they are believed only when it does not.
  onlineManager.setOnline(navigator.onLine || error.requestId !== undefined);
  return failures < retriesAfter(error) || !onlineManager.isOnline();
}

/** For a read that no button can make again. */
export const retryForever = (failures: number, error: unknown): boolean =>
  retry(failures, error) || (error instanceof PortalError && (error.status >= 500 || error.status === 408));

function createClient(): QueryClient {
  // Nothing outlives the screen that asked for it.
  const both = { retry, retryDelay, networkMode: 'offlineFirst', gcTime: 0 } as const;
  return new QueryClient({ defaultOptions: { queries: { ...both, staleTime: FRESH_MS }, mutations: both } });
}

const createSender = (id: number | null, client: QueryClient): Sender => ({
  id,
  client,
  keys: createKeys(),
  headers: { [VIEWER_HEADER]: String(id ?? VISITOR) },
});

let current: Sender | undefined;

export const isCurrent = (sender: Sender): boolean => sender === current;

let stopAsking: ((signedIn: boolean) => void) | undefined;

export function browserSender(id: number | null): Sender {
  if (current?.id === id) return current;
  // Or the next person's writes would wait behind a question that nobody sees.
  stopAsking?.(false);
  const client = current?.client ?? createClient();
  if (current) client.getQueryCache().clear();
  else client.mount();
  return (current = createSender(id, client));
}

/** The browser has one client, emptied when the person changes. On the server no two renders share one. */
export function useSender(): Sender {
  const { viewer, senderId } = useFrame();
  const id = viewer?.id ?? senderId ?? null;
  const [onServer] = useState(() => typeof window === 'undefined' && createSender(id, new QueryClient()));
  return onServer || browserSender(id);
}

let signingIn: Promise<boolean> | undefined;

/** Opens one dialog, however many ask. Says whether the person signed in. */
export function askToSignIn(): Promise<boolean> {
  return (signingIn ??= new Promise<boolean>((onSignedInAgain) => {
    stopAsking = onSignedInAgain;
    setNotices({ onSignedInAgain });
  }).finally(() => {
    signingIn = undefined;
    setNotices({ onSignedInAgain: undefined });
  }));
}

/** If the session has ended, the request waits while the person signs in, and is then made again. */
export async function whileSignedIn<Reply>(sender: Sender, request: () => Promise<Reply>): Promise<Reply> {
  try {
    return await request();
  } catch (error) {
    const hasEnded = sender.id !== null && isCurrent(sender) && failedWith(error, 'sign-in-required');
    if (!hasEnded || !(await askToSignIn())) throw error;
    return request();
  }
}
