import { configureStore } from '@reduxjs/toolkit';
import { persistReducer, persistStore } from 'redux-persist';
import { intentNoted, isDue } from '@/store/intent';
import { persistConfig } from '@/store/persistence';
import { rootReducer } from '@/store/reducer';
import { sessionEnded } from '@/store/session';
import { averageEntered } from '@/store/subjects';

test('the store is read from persist:root, and goes on in Arabic when storage stays silent for five seconds', () => {
  jest.useFakeTimers();
  const storage = { getItem: jest.fn(() => new Promise(() => {})), setItem: async () => {} };
  const store = configureStore({
    reducer: persistReducer({ ...persistConfig, storage }, rootReducer),
    middleware: () => [],
  });
  const restored = jest.fn();
  persistStore(store, null, restored);
  expect(storage.getItem).toHaveBeenCalledWith('persist:root');

  jest.advanceTimersByTime(4999);
  expect(restored).not.toHaveBeenCalled();
  jest.advanceTimersByTime(1);
  expect(restored).toHaveBeenCalled();
  expect(store.getState().language).toBe('ar');
});

test('what a visitor pressed counts only for the sign-in that it began, and for 15 minutes', () => {
  const press = { button: 'shortlist-law-llb', at: 0 };
  expect(isDue(press, '#shortlist-law-llb', 14 * 60_000)).toBe(true);
  expect(isDue(press, '#shortlist-law-llb', 15 * 60_000)).toBe(false);
  expect(isDue(press, '', 0)).toBe(false);
  expect(isDue(press, '#shortlist-optometry-bsc', 0)).toBe(false);
});

test('logging out forgets a press and an average', () => {
  const held = [intentNoted({ button: 'shortlist-law-llb', at: 0 }), averageEntered(84)].reduce(
    rootReducer,
    undefined,
  );
  expect([held.intent.pressed.button, held.subjects.average]).toEqual(['shortlist-law-llb', 84]);
  const left = rootReducer(held, sessionEnded());
  expect([left.intent, left.subjects]).toEqual([{}, { taken: {}, marks: {} }]);
});
