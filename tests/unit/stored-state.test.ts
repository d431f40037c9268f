import { configureStore } from '@reduxjs/toolkit';
import { persistReducer, persistStore } from 'redux-persist';
import { persistConfig } from '@/store/persistence';
import { rootReducer } from '@/store/reducer';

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
