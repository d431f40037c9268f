import { type RefObject, useEffect } from 'react';

/** Time for a screen to place the focus itself. */
const GRACE_MS = 100;

interface Place {
  parent: HTMLElement;
  index: number;
}

/** Where an element stands in each of its ancestors, the nearest first. */
function placesOf(element: Element): Place[] {
  const parent = element.parentElement;
  return parent ? [{ parent, index: [...parent.children].indexOf(element) }, ...placesOf(parent)] : [];
}

function takesFocus(element: Element | null | undefined): boolean {
  if (!(element instanceof HTMLElement)) return false;
  if (element.tabIndex < 0) element.tabIndex = -1;
  element.focus({ preventScroll: true });
  // Only for the keyboard. Under a finger the page stays where it is.
  if (element.matches(':focus-visible')) element.scrollIntoView({ block: 'nearest' });
  return element === document.activeElement;
}

/** When the control that has the focus is removed, or the one that opened a dialog, what stands in its place gets it. */
export function useFocusKept(content: RefObject<HTMLElement | null>): void {
  useEffect(() => {
    const main = content.current;
    let last: Element | undefined;
    let places: Place[] = [];
    let timer: number | undefined;
    const isLost = (): boolean => last?.isConnected === false && document.activeElement === document.body;

    function remember({ target }: Event): void {
      last = target as Element;
      places = placesOf(last);
    }
    function restore(): void {
      const place = places.find(({ parent }) => parent.isConnected);
      if (!place || !isLost()) return;
      const { parent, index } = place;
      [parent.children[index], parent.lastElementChild, parent].some(takesFocus);
    }
    const observer = new MutationObserver(() => {
      if (!isLost()) return;
      clearTimeout(timer);
      timer = window.setTimeout(restore, GRACE_MS);
    });

    observer.observe(document.body, { childList: true, subtree: true });
    main?.addEventListener('focusin', remember);
    return () => {
      observer.disconnect();
      clearTimeout(timer);
      main?.removeEventListener('focusin', remember);
    };
  }, [content]);
}
