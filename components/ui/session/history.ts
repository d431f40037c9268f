import { useRouter } from 'next/router';
import { useEffect, useLayoutEffect } from 'react';
import { useAppSelector, useRestored } from '@/store';
import { localeOrDefault } from '@shared/locales';
import { inChosenLanguage, swapShownLanguage } from './kept-language';

const VISITED = 'visited';
const MOST_VISITED = 200;

/** The addresses that this tab has shown during one person's turn. */
interface Visited {
  turn: number;
  addresses: string[];
}

/** A whole new page, without what the address carried, so that nothing stays in memory or on the screen meanwhile. */
export function dropPage(address = location.pathname): void {
  document.body.hidden = true;
  location.replace(address);
}

export function reloadPage(): void {
  document.body.hidden = true;
  location.reload();
}

/** A page that is being dropped must not store what its address carries for the next person. */
export const isLeaving = (): boolean => Boolean(document.body.hidden);

/** Searches, filters and a percentage are in the query. The bare page that a sign-in returns to tells nothing. */
function isRevealing(): boolean {
  const query = new URLSearchParams(location.search);
  return [...query].some(([name, value]) => name !== 'next' || value.includes('?'));
}

const here = (): string => location.pathname + location.search;

function visitedIn(turn: number): string[] {
  const visited: Visited | null = JSON.parse(sessionStorage.getItem(VISITED) ?? 'null');
  return visited?.turn === turn ? visited.addresses : [];
}

// Where the browser blocks storage the turn is 0 on every page, so nothing below touches it.
const isFromEarlierTurn = (turn: number): boolean =>
  turn > 0 && isRevealing() && !visitedIn(turn).includes(here());

function noteVisit(turn: number): void {
  if (turn === 0 || isLeaving() || !isRevealing()) return;
  const addresses = [...new Set([here(), ...visitedIn(turn)])].slice(0, MOST_VISITED);
  sessionStorage.setItem(VISITED, JSON.stringify({ turn, addresses } satisfies Visited));
}

/** `moved`: Back or Forward changed the address under the page before its script could follow. */
type Arrival = 'plain' | 'by-history' | 'moved';

let arrival: Arrival | undefined;

function readArrival(): Arrival {
  const [load] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  if (!load) return 'plain';
  const { pathname, search } = new URL(load.name);
  if (pathname + search !== here()) return 'moved';
  return load.type === 'back_forward' ? 'by-history' : 'plain';
}

let mayGoBack: (() => boolean) | undefined;

/** The router keeps one `beforePopState`, which the guard below holds. Returns the function that stops asking. */
export function askBeforeBack(ask: () => boolean): () => void {
  mayGoBack = ask;
  return () => (mayGoBack = undefined);
}

let overlaysTake: ((entry: unknown) => boolean) | undefined;

/** Lets the overlays, once their code has loaded, keep a Back from the router. */
export const offerBackTo = (take: (entry: unknown) => boolean): void => void (overlaysTake = take);

let linkPlace: 'content' | 'elsewhere' | undefined;

/** Whether a link in a page's own content led here, as opposed to a menu, the history or the address bar. */
export const cameByContentLink = (): boolean =>
  linkPlace ? linkPlace === 'content' : document.referrer.startsWith(`${location.origin}/`);

function noteLink({ target }: MouseEvent): void {
  if (target instanceof Element && target.closest('a'))
    linkPlace = target.closest('main') ? 'content' : 'elsewhere';
}

function showInstead(address: string | undefined): boolean {
  if (address) dropPage(address);
  return address !== undefined;
}

/**
 * Follows a Back or Forward that came before the router could. No page can empty the tab's history, so an earlier
 * person's entry loses its query when they reach it.
 */
export function useHistoryGuard(): void {
  const { asPath, locale, beforePopState } = useRouter();
  const restored = useRestored();
  const turn = useAppSelector((state) => (restored ? state.turn : 0));

  // Before the screen's own effects, which store what the address carries.
  useLayoutEffect(() => {
    arrival ??= readArrival();
    if (!restored) return;
    const left = swapShownLanguage(localeOrDefault(locale));
    if (arrival !== 'plain' && isFromEarlierTurn(turn)) dropPage();
    else if (arrival === 'moved') reloadPage();
    else if (arrival === 'plain' || !showInstead(inChosenLanguage(left))) noteVisit(turn);
    arrival = 'plain';
  }, [asPath, locale, restored, turn]);

  useEffect(() => {
    beforePopState((entry) => {
      if (overlaysTake?.(entry)) return false;
      if (isFromEarlierTurn(turn)) dropPage();
      return (
        !isLeaving() && (mayGoBack?.() ?? true) && !showInstead(inChosenLanguage(localeOrDefault(locale)))
      );
    });
  }, [beforePopState, turn, locale]);

  useEffect(() => {
    document.addEventListener('click', noteLink, { capture: true });
    return () => document.removeEventListener('click', noteLink, { capture: true });
  }, []);
}
