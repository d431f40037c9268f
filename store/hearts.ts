import { createSlice, type PayloadAction } from '@reduxjs/toolkit';

export interface HeartPress {
  documentId: string;
  wanted: boolean;
}

interface HeartsState {
  /** Whether the script that reads and writes favorites is needed. */
  inUse: boolean;
  /** Not yet answered, oldest first. They outlast the page, since that script may still be on its way. */
  presses: HeartPress[];
  /** What it last read. Until then the page's viewer has them. */
  favorites?: string[];
}

const initialState: HeartsState = { inUse: false, presses: [] };

/** Between a signed-in person's hearts and `FavoritesKeeper`. It is not persisted. */
export const heartsSlice = createSlice({
  name: 'hearts',
  initialState,
  reducers: {
    heartsNeeded(state) {
      state.inUse = true;
    },
    heartPressed(state, { payload }: PayloadAction<HeartPress>) {
      state.inUse = true;
      state.presses.push(payload);
    },
    pressAnswered(state) {
      state.presses.shift();
    },
    favoritesRead(state, { payload }: PayloadAction<string[]>) {
      state.favorites = payload;
    },
    heartsLeft: (state) => (state.presses.length > 0 ? state : initialState),
  },
});

export const { heartsNeeded, heartPressed, pressAnswered, favoritesRead, heartsLeft } = heartsSlice.actions;
