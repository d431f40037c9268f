import { createAction, createSlice, type PayloadAction } from '@reduxjs/toolkit';

interface SessionState {
  /** Whose things the store holds. Their name and token are never kept here. */
  userId: number | null;
  unread: number;
}

const initialState: SessionState = { userId: null, unread: 0 };

/** Empties every slice but the language, the status and the turn: see `rootReducer`. */
export const sessionEnded = createAction('sessionEnded');

/** Another tab found that the session had run out. An own device keeps what it holds. */
export const sessionLapsed = createAction('sessionLapsed');

export const sessionSlice = createSlice({
  name: 'session',
  initialState,
  reducers: {
    /** The server's word, which comes with every page. */
    sessionConfirmed: (_, { payload }: PayloadAction<SessionState>) => payload,
    unreadCounted(state, { payload }: PayloadAction<number>) {
      state.unread = payload;
    },
  },
});

export const { sessionConfirmed, unreadCounted } = sessionSlice.actions;
