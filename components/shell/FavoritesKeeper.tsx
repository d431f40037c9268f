import { useRouter } from 'next/router';
import { useEffect, useEffectEvent } from 'react';
import type { Viewer } from '@shared/accounts';
import { useRead } from '@/components/ui/requests/useRead';
import { useWrite } from '@/components/ui/requests/useWrite';
import { getViewer } from '@/services/accounts';
import { setFavorite } from '@/services/favorites';
import { useAppDispatch, useAppSelector } from '@/store';
import { favoritesRead, type HeartPress, heartsLeft, pressAnswered } from '@/store/hearts';

const sent = new WeakSet<HeartPress>();

/** Sends the presses of every heart, so that a page needs no request library until one is used. */
export default function FavoritesKeeper({ viewer }: { viewer: Viewer }): null {
  const dispatch = useAppDispatch();
  const { events } = useRouter();
  const presses = useAppSelector(({ hearts }) => hearts.presses);
  const favorites = useRead(['favorites'], async (cms) => (await getViewer(cms)).favorites, {
    initial: viewer.favorites,
  });
  const { run } = useWrite(
    (cms, { documentId, wanted }: HeartPress) => setFavorite(cms, documentId, wanted),
    {
      on: favorites,
      expect: (before, { documentId, wanted }) => [
        ...before.filter((id) => id !== documentId),
        ...(wanted ? [documentId] : []),
      ],
    },
  );

  const send = useEffectEvent((press: HeartPress) => {
    sent.add(press);
    void run(press).then(() => dispatch(pressAnswered()));
  });
  useEffect(() => presses.filter((press) => !sent.has(press)).forEach((press) => send(press)), [presses]);

  useEffect(() => void dispatch(favoritesRead(favorites.data)), [dispatch, favorites.data]);

  // Or favorites would be read again after every write on later pages.
  useEffect(() => {
    const leave = (): void => void dispatch(heartsLeft());
    events.on('routeChangeComplete', leave);
    return () => events.off('routeChangeComplete', leave);
  }, [dispatch, events]);

  return null;
}
