import Router from 'next/router';
import { useEffect, useEffectEvent } from 'react';
import { offerBackTo } from './session/history';

// An overlay puts a twin of the page's entry in the history, for Back to use up. A twin that is left over is stepped
// past on the next Back: going back as the overlay closes would race with the link that closed it.

interface Entry {
  key?: string;
  hasTwin?: boolean;
}

/** Gives false to stay open. */
type Close = () => boolean | void;

const overlays: Close[] = [];
let shown: { entry: Entry; href: string } | undefined;
let twinKey: string | undefined;

function noteShown(): void {
  shown = { entry: { ...(history.state as Entry), hasTwin: false }, href: location.href };
  if (shown.entry.key !== twinKey) twinKey = undefined;
}

function addTwin(): void {
  noteShown();
  if (twinKey !== undefined || !shown) return;
  twinKey = shown.entry.key;
  history.replaceState({ ...shown.entry, hasTwin: true }, '');
  history.pushState(shown.entry, '');
}

function follow({ key, hasTwin }: Entry): boolean {
  if (!shown || !hasTwin || (key !== shown.entry.key && location.href !== shown.href)) return false;
  // The twin's address may have changed since it was made.
  history.replaceState(shown.entry, '', shown.href);
  twinKey = undefined;
  const close = overlays.at(-1);
  if (!close) history.back();
  else if (close() === false || overlays.length > 1) addTwin();
  return true;
}

let last: { entry: unknown; taken: boolean } | undefined;

/** Both the router and the window tell of a Back, in either order, and the router passes over a tab's first. */
function take(entry: unknown): boolean {
  if (last?.entry !== entry) last = { entry, taken: follow(Object(entry) as Entry) };
  return last?.taken ?? false;
}

let isListening = false;

function listen(): void {
  if (isListening) return;
  isListening = true;
  offerBackTo(take);
  window.addEventListener('popstate', ({ state }) => take(state));
  Router.events.on('routeChangeComplete', noteShown);
  Router.events.on('hashChangeComplete', noteShown);
}

/** While an overlay that the person opened is showing, Back closes it and the page stays. */
export function useBackCloses(onBack: Close, isOpen = true): void {
  const close = useEffectEvent(onBack);
  useEffect(() => {
    if (!isOpen) return;
    const overlay: Close = () => close();
    listen();
    overlays.push(overlay);
    addTwin();
    return () => void overlays.splice(overlays.indexOf(overlay), 1);
  }, [isOpen]);
}
