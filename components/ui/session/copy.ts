import type { Store } from '@reduxjs/toolkit';
import Cookies from 'js-cookie';
import { useMemo, useSyncExternalStore } from 'react';
import type { Viewer } from '@shared/accounts';
import type { PageFrame } from '@/services/page';
import { hasAnswers, hasStudies } from '@/store/leftovers';
import type { RootState } from '@/store/reducer';

/** Ends with the browser, as the session's own cookie does, which no script can read. It holds `id.until`. */
export const SITTING_COOKIE = 'darbi_sitting';

/** The device's owner, or else only the id of whoever is still signed in, or else null for a visitor. */
function whoIsHere({ device: { owner }, session, ...kept }: RootState): Viewer | number | null {
  if (owner?.id === session.userId) return owner;
  if (session.userId === null) {
    const isInUse = hasAnswers(kept.scales) || hasStudies(kept.subjects) || kept.admission.choices.length > 0;
    return isInUse ? null : (owner ?? null);
  }
  const [id, until = 0] = (Cookies.get(SITTING_COOKIE) ?? '').split('.').map(Number);
  return id === session.userId && Date.now() < until ? id : null;
}

/** The worker's copy of a page was drawn for a visitor, and no server can be asked. So the store says who is here. */
export function useFrameOfCopy(store: Store<RootState>, frame: PageFrame, restored: boolean): PageFrame {
  const who = useSyncExternalStore(
    store.subscribe,
    () => (frame.isCopy && restored ? whoIsHere(store.getState()) : undefined),
    () => undefined,
  );
  return useMemo(() => {
    if (!frame.isCopy) return frame;
    // The first paint must match the HTML.
    if (who === undefined) return { ...frame, isCopy: false, viewer: undefined };
    if (typeof who === 'number')
      return { ...frame, viewer: undefined, uncheckedSession: true, senderId: who };
    return { ...frame, viewer: who };
  }, [frame, who]);
}

export const viewerOfCopy = (state: RootState): Viewer | null | undefined => {
  const who = whoIsHere(state);
  return typeof who === 'number' ? undefined : who;
};

/** A picture and a lesson need the line, and favorites are no part of what is kept. */
export const asOwner = ({ inClass, ...viewer }: Viewer): Viewer => ({
  ...viewer,
  picture: null,
  favorites: [],
  unreadNotifications: 0,
});
