import { createSlice, type PayloadAction } from '@reduxjs/toolkit';
import type { Viewer } from '@shared/accounts';
import type { ListReview } from '@shared/admission-list';
import type { SavedPlan } from '@shared/study-plan';
import type { SeenRecord } from './record';
import type { ScalesState } from './scales';
import type { SubjectsState } from './subjects';
import type { UnsentState } from './unsent';

/** What is kept for the person who has said "this is my own device". */
export interface DeviceState {
  /** Absent until someone says so, and then so is all the rest but `isShared`. */
  owner?: Viewer;
  /** They said no, and are not asked again in this session. */
  isShared?: boolean;
  /** Their list, with the changes that are unsent. */
  plan?: SavedPlan;
  /** `of` tells the list, marks and language that it was worked out for. */
  review?: { of: string; data: ListReview };
  /** Their work, set aside from the end of a session until they sign in again. */
  held?: { record: SeenRecord | null; scales: ScalesState; subjects: SubjectsState; unsent: UnsentState };
}

export const deviceSlice = createSlice({
  name: 'device',
  initialState: {} as DeviceState,
  reducers: {
    deviceDescribed: (_, { payload }: PayloadAction<Pick<DeviceState, 'owner' | 'isShared'>>) => payload,
    /** A reply that comes after a logout finds no owner, and is not kept. */
    deviceFilled: (state, { payload }: PayloadAction<DeviceState>) =>
      state.owner ? { ...state, ...payload } : state,
  },
});

export const { deviceDescribed, deviceFilled } = deviceSlice.actions;
