import { type ComponentProps, type ReactNode, useEffect } from 'react';
import type { Viewer } from '@shared/accounts';
import { useAppDispatch, useAppSelector } from '@/store';
import { heartPressed, heartsNeeded } from '@/store/hearts';

interface FavoriteToggleProps extends ComponentProps<'button'> {
  viewer: Viewer;
  documentId: string;
}

/** A signed-in person's heart. It changes at once, and changes back if the server refuses: see `FavoritesKeeper`. */
export function FavoriteToggle({ viewer, documentId, ...look }: FavoriteToggleProps): ReactNode {
  const dispatch = useAppDispatch();
  const favoured = useAppSelector(
    ({ hearts: { presses, favorites = viewer.favorites } }) =>
      presses.filter((press) => press.documentId === documentId).at(-1)?.wanted ??
      favorites.includes(documentId),
  );

  // Favorites may change in another tab, and are read again on coming back.
  useEffect(() => {
    const follow = (): void => void dispatch(heartsNeeded());
    document.addEventListener('visibilitychange', follow);
    return () => document.removeEventListener('visibilitychange', follow);
  }, [dispatch]);

  return (
    <button
      type="button"
      aria-pressed={favoured}
      onPointerEnter={() => dispatch(heartsNeeded())}
      onClick={() => dispatch(heartPressed({ documentId, wanted: !favoured }))}
      {...look}
    />
  );
}
