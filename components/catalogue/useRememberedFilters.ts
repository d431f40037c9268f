import { useRouter } from 'next/router';
import { useEffect, useRef } from 'react';
import { cameByContentLink, isLeaving } from '@/components/ui/session/history';
import { withQuery } from '@/services/query';
import { useAppDispatch, useAppSelector, useRestored } from '@/store';
import { filtersShown, type ListFilters } from '@/store/filters';

/** Stores the filters that a page shows, and brings the last ones back when it is opened with none. Memoise `shown`. */
export function useRememberedFilters(shown: ListFilters): void {
  const router = useRouter();
  const dispatch = useAppDispatch();
  const [path = '', search] = router.asPath.replace(/#.*/, '').split('?');
  const restored = useRestored();
  const stored = useAppSelector((state) => state.filters[path]);
  const recorded = useRef<{ path: string; shown: ListFilters }>(undefined);

  useEffect(() => {
    if (!restored || isLeaving() || recorded.current?.shown === shown) return;
    // Only on arrival: later, a bare address means that the reader cleared the filters or went back.
    const arriving = recorded.current?.path !== path;
    recorded.current = { path, shown };
    const remembered = withQuery(path, stored ?? {});
    // A link such as "All professions" means what it says.
    if (arriving && !search && !cameByContentLink() && remembered !== path) void router.replace(remembered);
    // Typed words are not kept: the next person at a shared computer would see them.
    else dispatch(filtersShown({ path, filters: { ...shown, q: [] } }));
  }, [restored, stored, shown, path, search, router, dispatch]);
}
