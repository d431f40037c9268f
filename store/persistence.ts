import type { Store } from '@reduxjs/toolkit';
import {
  createMigrate,
  createTransform,
  getStoredState,
  type MigrationManifest,
  type PersistConfig,
  persistStore,
  type Storage,
} from 'redux-persist';
import createWebStorage from 'redux-persist/lib/storage/createWebStorage';
import { type RootState, storedInAnotherTab } from './reducer';
import { setReservedAside, withReservedBack } from './reserved-choices';
import type { SubjectsState } from './subjects';

const PERSISTED: (keyof RootState)[] = [
  'admission',
  'device',
  'filters',
  'intent',
  'language',
  'leftovers',
  'readingAids',
  'record',
  'scales',
  'session',
  'subjects',
  'turn',
  'unsent',
];

/** To change the shape of a stored slice, add the next version's step here. */
const MIGRATIONS: MigrationManifest = {};

// Looked up on use: the server builds a store too, and has no storage.
const storage: Storage = {
  getItem: (key) => createWebStorage('local').getItem(key),
  setItem: (key, value) => createWebStorage('local').setItem(key, value),
  removeItem: (key) => createWebStorage('local').removeItem(key),
};

/** A browser may be set to block storage, or have none left. */
export function canPersist(): boolean {
  try {
    localStorage.setItem('probe', '');
    localStorage.removeItem('probe');
    return true;
  } catch {
    return false;
  }
}

/** Income and disability are never written to a browser that the next pupil may open. */
const withoutAudiences = (subjects: SubjectsState): SubjectsState =>
  subjects.audiences?.length ? { ...subjects, audiences: undefined } : subjects;

const transforms = [
  createTransform(withoutAudiences, null, { whitelist: ['subjects'] }),
  createTransform(
    (admission: RootState['admission'] | undefined) => setReservedAside('admission', admission),
    (admission) => withReservedBack('admission', admission),
    { whitelist: ['admission'] },
  ),
  createTransform(
    (left: RootState['leftovers']): RootState['leftovers'] => {
      const admission = setReservedAside('leftovers', left?.admission);
      return left && { ...left, admission, subjects: withoutAudiences(left.subjects) };
    },
    (left) => left && { ...left, admission: withReservedBack('leftovers', left.admission) },
    { whitelist: ['leftovers'] },
  ),
];

export const persistConfig: PersistConfig<RootState> = {
  key: 'root',
  timeout: 5000,
  version: Math.max(0, ...Object.keys(MIGRATIONS).map(Number)),
  migrate: createMigrate(MIGRATIONS),
  whitelist: PERSISTED,
  transforms,
  storage,
};

export const readStored = async (): Promise<Partial<RootState>> =>
  Object.fromEntries(
    Object.entries((await getStoredState(persistConfig)) ?? {}).filter(([slice]) =>
      persistConfig.whitelist?.includes(slice),
    ),
  );

/** Call after the first paint, which must match the server's HTML. Returns a function that stops following other tabs. */
export function startPersisting(store: Store, onRestored: () => void): () => void {
  const { flush } = persistStore(store, null, onRestored);
  // Writes wait on timers, which end with the page. A sign-out's wipe, or a last answer, must not be lost with them.
  window.addEventListener('pagehide', () => void flush());

  // Every tab writes the whole record, so one that fell behind would undo another's answers.
  async function followOtherTab({ key }: StorageEvent): Promise<void> {
    if (key === `persist:${persistConfig.key}`) store.dispatch(storedInAnotherTab(await readStored()));
  }
  window.addEventListener('storage', followOtherTab);
  return () => window.removeEventListener('storage', followOtherTab);
}
