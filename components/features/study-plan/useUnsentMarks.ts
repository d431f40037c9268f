import { useEffect } from 'react';
import { useStore } from 'react-redux';
import { useRestored } from '@/store';
import type { RootState } from '@/store/reducer';
import { unsentChanged } from '@/store/unsent';

/** Notes that the account's record may be behind the form, so that any later page can send it. `useRecordSync` clears it. */
export function useUnsentMarks(isWatched: boolean): void {
  const store = useStore<RootState>();
  const restored = useRestored();
  useEffect(() => {
    if (!isWatched || !restored) return;
    let before = store.getState();
    return store.subscribe(() => {
      const now = store.getState();
      // What another tab stored, or a sign-in brought back, replaces the record too.
      const isEdit = now.subjects !== before.subjects && now.record === before.record;
      before = now;
      if (isEdit && now.record && !now.unsent.marks) store.dispatch(unsentChanged({ marks: true }));
    });
  }, [isWatched, restored, store]);
}
