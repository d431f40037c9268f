import { insidePortal } from './inside-cms';
import type { PortalInfo } from './portal';

/** Runs `act` while the CMS's line reads as that of a crowd that has waited for long. Nothing is really held up. */
export async function whileCrowded(portal: PortalInfo, act: () => Promise<void>) {
  await insidePortal(portal, ({ load }) => {
    const { line } = load('platform/http/cms-capacity').capacity;
    line.lengthOf = (rank) => (rank === 'newcomer' ? 100 : 0);
    line.waitOf = (rank) => (rank === 'newcomer' ? 3000 : 0);
  });
  try {
    await act();
  } finally {
    await insidePortal(portal, ({ load }) => {
      const { line } = load('platform/http/cms-capacity').capacity;
      delete line.lengthOf;
      delete line.waitOf;
    });
  }
}
