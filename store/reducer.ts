import { combineSlices, createAction, type UnknownAction } from '@reduxjs/toolkit';
import { chatSlice } from './chat';
import { filtersSlice } from './filters';
import { intentSlice } from './intent';
import { languageSlice } from './language';
import { readingAidsSlice } from './reading-aids';
import { scalesSlice } from './scales';
import { sessionConfirmed, sessionEnded, sessionSlice } from './session';
import { statusSlice } from './status';
import { subjectsSlice } from './subjects';

const slices = combineSlices(
  chatSlice,
  filtersSlice,
  intentSlice,
  languageSlice,
  readingAidsSlice,
  scalesSlice,
  sessionSlice,
  statusSlice,
  subjectsSlice,
);

export type RootState = ReturnType<typeof slices>;

export const storedInAnotherTab = createAction<Partial<RootState>>('storedInAnotherTab');

/** A session also ends unseen, when it runs out or the browser closes. What a visitor stored stays at sign-in. */
const endsSession = ({ session }: RootState, action: UnknownAction): boolean =>
  sessionEnded.match(action) ||
  (sessionConfirmed.match(action) && session.userId !== null && session.userId !== action.payload.userId);

export function rootReducer(state: RootState | undefined, action: UnknownAction): RootState {
  if (state && endsSession(state, action))
    return slices({ language: state.language, status: state.status }, action);
  return slices(state && storedInAnotherTab.match(action) ? { ...state, ...action.payload } : state, action);
}
