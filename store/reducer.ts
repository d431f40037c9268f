import { combineSlices, createAction, type UnknownAction } from '@reduxjs/toolkit';
import { admissionSlice } from './admission';
import { chatSlice } from './chat';
import { comparedSlice } from './compared';
import { filtersSlice } from './filters';
import { heartsSlice } from './hearts';
import { intentSlice } from './intent';
import { languageSlice } from './language';
import { type Belongings, leftoversKept, leftoversSlice, merged } from './leftovers';
import { readingAidsSlice } from './reading-aids';
import { recordSlice } from './record';
import { scalesSlice } from './scales';
import { sessionConfirmed, sessionEnded, sessionSlice } from './session';
import { statusSlice } from './status';
import { subjectsSlice } from './subjects';
import { turnSlice } from './turn';

const slices = combineSlices(
  admissionSlice,
  chatSlice,
  comparedSlice,
  filtersSlice,
  heartsSlice,
  intentSlice,
  languageSlice,
  leftoversSlice,
  readingAidsSlice,
  recordSlice,
  scalesSlice,
  sessionSlice,
  statusSlice,
  subjectsSlice,
  turnSlice,
);

export type RootState = ReturnType<typeof slices>;

export const storedInAnotherTab = createAction<Partial<RootState>>('storedInAnotherTab');

/** A session also ends unseen, when it runs out or the browser closes. */
const endsSession = ({ session }: RootState, action: UnknownAction): boolean =>
  sessionEnded.match(action) ||
  (sessionConfirmed.match(action) && session.userId !== null && session.userId !== action.payload.userId);

const startsSession = ({ session }: RootState, action: UnknownAction): boolean =>
  sessionConfirmed.match(action) && session.userId === null && action.payload.userId !== null;

/** What the slices start from. One that is left out starts empty. */
function handedOver(state: RootState, action: UnknownAction): Partial<RootState> {
  const { admission, intent, scales, subjects, ...rest } = state;
  const belongings: Belongings = { admission, intent, scales, subjects };
  if (endsSession(state, action))
    return { language: state.language, status: state.status, turn: state.turn + 1 };
  if (startsSession(state, action)) return { ...rest, compared: [], leftovers: belongings };
  if (leftoversKept.match(action) && state.leftovers)
    return { ...rest, ...merged(state.leftovers, belongings), leftovers: null };
  return storedInAnotherTab.match(action) ? { ...state, ...action.payload } : state;
}

export const rootReducer = (state: RootState | undefined, action: UnknownAction): RootState =>
  slices(state && handedOver(state, action), action);
