import { useSyncExternalStore } from 'react';

// Every page loads this file, so it must not import the request library.

interface Toast {
  /** Already translated. */
  text?: string;
  /** The text tells of something that did not happen. */
  isProblem?: boolean;
  /** Whatever a request threw. */
  error?: unknown;
  undo?: () => void;
}

/** What became of work that waited for the line. */
export interface News {
  /** Already translated. */
  text: string;
  /** Where to see it. */
  href: string;
  isProblem?: boolean;
}

/** What the shell shows on behalf of any screen. Only a browser ever sets it. */
interface Notices {
  toast?: Toast;
  /** A write is held up by the connection. One that is `kept` does not need its tab. */
  waiting?: boolean | 'kept';
  news?: News[];
  /** A script that was asked for has not arrived. */
  scriptFailed?: boolean;
  /** The session has ended, and requests are waiting to hear whether the person signed in again. */
  onSignedInAgain?: (signedIn: boolean) => void;
}

const NONE: Notices = {};
const listeners = new Set<() => void>();
let notices = NONE;

export function setNotices(changes: Notices): void {
  notices = { ...notices, ...changes };
  listeners.forEach((listener) => listener());
}

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

export const currentNotices = (): Notices => notices;

export const useNotices = (): Notices => useSyncExternalStore(subscribe, currentNotices, () => NONE);

export const showToast = (toast?: Toast): void => setNotices({ toast });

export function dropErrorToast(): void {
  if (notices.toast?.error) showToast();
}
