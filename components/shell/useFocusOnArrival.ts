import { useRouter } from 'next/router';
import { type RefObject, useEffect, useRef } from 'react';
import { pathOf } from '@/services/query';

/** A browser starts the next Tab from the part that an address names. The router only scrolls to it. */
function focusNamedPart(): void {
  const part = document.getElementById(location.hash.slice(1));
  if (part && part.tabIndex < 0) part.tabIndex = -1;
  part?.focus({ preventScroll: true });
}

/**
 * A move between pages leaves the keyboard on a link that is gone, or far from the new content. This puts it on the
 * element that the address names, or else on the returned ref, unless the new screen has placed it already.
 */
export function useFocusOnArrival(): RefObject<HTMLElement | null> {
  const { asPath, events } = useRouter();
  const shownPath = useRef(pathOf(asPath));
  const content = useRef<HTMLElement>(null);
  const leftFrom = useRef<Element | null>(null);

  useEffect(() => {
    const remember = (): void => void (leftFrom.current = document.activeElement);
    events.on('routeChangeStart', remember);
    events.on('hashChangeComplete', focusNamedPart);
    return () => {
      events.off('routeChangeStart', remember);
      events.off('hashChangeComplete', focusNamedPart);
    };
  }, [events]);

  useEffect(() => {
    const isNewPage = shownPath.current !== pathOf(asPath);
    shownPath.current = pathOf(asPath);
    const focused = document.activeElement;
    // A new query, as a filter gives, moves the focus only if it took away what had it.
    const isStranded = isNewPage
      ? focused === leftFrom.current || focused === document.body
      : focused === document.body && !leftFrom.current?.isConnected;
    if (!leftFrom.current || !isStranded) return;
    content.current?.focus({ preventScroll: true });
    focusNamedPart();
  }, [asPath]);

  return content;
}
