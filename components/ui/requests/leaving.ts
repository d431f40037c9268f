import { type NextRouter, useRouter } from 'next/router';
import { type RefObject, useEffect } from 'react';
import { useTranslation } from '@/components/ui/texts';
import { askBeforeBack } from '../session/history';

interface Work {
  question: string;
  place?: RefObject<Element | null>;
}

// Work is asked about and never stored, so none of it is left for the next person at the computer.
const unsaved = new Set<Work>();

/** Asks, if leaving would lose unsaved work. Give an element to ask only about the work inside it. */
export function mayLeave(part?: Element | null): boolean {
  const work = [...unsaved].find(({ place }) => !part || part.contains(place?.current ?? null));
  return !work || window.confirm(work.question);
}

let holds = 0;

/** Whether any work is unsaved or on its way. */
export const isTabHeld = (): boolean => holds > 0;

/** Makes the browser ask before the tab closes or reloads, until the function that it returns is called. */
export function holdTab(): () => void {
  function ask(event: BeforeUnloadEvent): void {
    // A hidden page is being dropped because its person has left, and must go.
    if (!document.body.hidden) event.preventDefault();
  }
  holds += 1;
  window.addEventListener('beforeunload', ask);
  return () => {
    holds -= 1;
    window.removeEventListener('beforeunload', ask);
  };
}

const withoutFragment = (address: string): string => address.replace(/#.*/, '');

/** Whether the router will put another page in this one's place. The browser asks about other links by itself. */
function leadsAway(event: MouseEvent): boolean {
  const link = event.target instanceof Element && event.target.closest('a[href]');
  if (!(link instanceof HTMLAnchorElement) || link.target === '_blank') return false;
  if (event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return false;
  // The same page in the other language keeps its state.
  if (link.hreflang || link.origin !== location.origin || /^\/(api|uploads)\//.test(link.pathname))
    return false;
  return withoutFragment(link.href) !== withoutFragment(location.href);
}

function guardPage(router: NextRouter): () => void {
  const place = () => ({ entry: history.state as unknown, href: location.href });
  let here = place();
  const noteMove = (): void => void (here = place());

  function onClick(event: MouseEvent): void {
    if (!leadsAway(event) || mayLeave()) return;
    event.preventDefault();
    event.stopPropagation();
  }

  const releaseBack = askBeforeBack(() => {
    if (withoutFragment(location.href) === withoutFragment(here.href) || mayLeave()) return true;
    // The address has already changed.
    history.pushState(here.entry, '', here.href);
    return false;
  });
  router.events.on('routeChangeComplete', noteMove);
  document.addEventListener('click', onClick, { capture: true });
  const releaseTab = holdTab();

  return () => {
    releaseBack();
    router.events.off('routeChangeComplete', noteMove);
    document.removeEventListener('click', onClick, { capture: true });
    releaseTab();
  };
}

let stopGuarding: (() => void) | undefined;

/** While `isUnsaved`, links, Back, closing the tab and closing the dialog that holds `place` all ask first. */
export function useUnsavedWork(isUnsaved: boolean, place?: Work['place']): void {
  const router = useRouter();
  const question = useTranslation().t('requests.leave');

  useEffect(() => {
    if (!isUnsaved) return;
    const work = { question, place };
    if (unsaved.size === 0) stopGuarding = guardPage(router);
    unsaved.add(work);
    return () => {
      unsaved.delete(work);
      if (unsaved.size === 0) stopGuarding?.();
    };
  }, [isUnsaved, question, place, router]);
}
