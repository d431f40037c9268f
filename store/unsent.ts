import { createSlice, type PayloadAction } from '@reduxjs/toolkit';
import type { Write } from '@shared/write-keys';

/** What a write is of: a scale, by its slug, or the admission list. */
export type Topic = { scale: string } | 'list';

/** A write of the request queue, written down so that it outlasts its tab. */
export interface UnsentWrite extends Omit<Write, 'form'> {
  key: string;
  /** When it was made. */
  at: number;
  topic: Topic;
  /** An account's id, or null for a visitor. It is never sent as anyone else. */
  sender: number | null;
}

export interface UnsentState {
  /** Oldest first. */
  writes: UnsentWrite[];
  /** The marks form has changed since it was last level with the account's record. */
  marks?: boolean;
  /** A session ended with work unsent, on a device that is not to keep it. */
  isLost?: boolean;
}

const initialState: UnsentState = { writes: [] };

export const hasUnsent = ({ writes, marks }: UnsentState): boolean => writes.length > 0 || Boolean(marks);

export const unsentSlice = createSlice({
  name: 'unsent',
  initialState,
  reducers: {
    unsentChanged: (state, { payload }: PayloadAction<Partial<UnsentState>>) => ({ ...state, ...payload }),
  },
});

export const { unsentChanged } = unsentSlice.actions;
