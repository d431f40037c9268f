import Router from 'next/router';

/** Runs the page's loader again, keeping the screen's state and scroll. */
export async function refreshPage(): Promise<void> {
  const [address = '', fragment] = Router.asPath.split('#');
  const go = (): Promise<boolean> => Router.replace(address, undefined, { scroll: false });
  // Next takes a move from an address with a fragment for a scroll, and loads nothing.
  if (fragment !== undefined) await go();
  await go();
}
