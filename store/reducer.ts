import { combineSlices, createAction, type UnknownAction } from '@reduxjs/toolkit';
import { admissionSlice } from './admission';
import { chatSlice } from './chat';
import { comparedSlice } from './compared';
import { deviceSlice } from './device';
import { filtersSlice } from './filters';
import { heartsSlice } from './hearts';
import { intentSlice } from './intent';
import { languageSlice } from './language';
import { type Belongings, leftoversKept, leftoversSlice, merged } from './leftovers';
import { readingAidsSlice } from './reading-aids';
import { recordSlice } from './record';
import { scalesSlice } from './scales';
import { sessionConfirmed, sessionEnded, sessionLapsed, sessionSlice } from './session';
import { statusSlice } from './status';
import { subjectsSlice } from './subjects';
import { turnSlice } from './turn';
import { hasUnsent, unsentSlice } from './unsent';

const slices = combineSlices(
  admissionSlice,
  chatSlice,
  comparedSlice,
  deviceSlice,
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
  unsentSlice,
);

export type RootState = ReturnType<typeof slices>;

export const storedInAnotherTab = createAction<Partial<RootState>>('storedInAnotherTab');

/** A session also ends unseen, when it runs out or the browser closes. */
const endsSession = ({ session }: RootState, action: UnknownAction): boolean =>
  sessionEnded.match(action) ||
  sessionLapsed.match(action) ||
  (sessionConfirmed.match(action) && session.userId !== null && session.userId !== action.payload.userId);

const startsSession = ({ session }: RootState, action: UnknownAction): boolean =>
  sessionConfirmed.match(action) && session.userId === null && action.payload.userId !== null;

/** Nobody logged out, and nobody else signed in. */
const runsOut = (action: UnknownAction): boolean =>
  sessionLapsed.match(action) || (sessionConfirmed.match(action) && action.payload.userId === null);

/** An own device holds its owner's work for them. Any other keeps only the fact that some was lost. */
function afterRunningOut({ device, record, scales, subjects, unsent }: RootState): Partial<RootState> {
  const isLost = unsent.isLost || hasUnsent(unsent);
  if (!device.owner) return isLost ? { unsent: { writes: [], isLost } } : {};
  const held = device.held ?? { record, scales, subjects: { ...subjects, audiences: undefined }, unsent };
  return { device: { ...device, held } };
}

/** A visitor's finished scale is not sent as the account: its answers are among the leftovers. */
function afterSigningIn(
  { device: { held, ...device }, unsent }: RootState,
  action: UnknownAction,
): Partial<RootState> {
  const isOwner = sessionConfirmed.match(action) && action.payload.userId === device.owner?.id;
  return { device: isOwner ? device : {}, unsent: { ...unsent, writes: [] }, ...(isOwner && held) };
}

/** What the slices start from. One that is left out starts empty. */
function handedOver(state: RootState, action: UnknownAction): Partial<RootState> {
  const { admission, intent, scales, subjects, ...rest } = state;
  const belongings: Belongings = { admission, intent, scales, subjects };
  if (endsSession(state, action))
    return {
      language: state.language,
      status: state.status,
      turn: state.turn + 1,
      ...(runsOut(action) && afterRunningOut(state)),
    };
  if (startsSession(state, action))
    return { ...rest, compared: [], leftovers: belongings, ...afterSigningIn(state, action) };
  if (leftoversKept.match(action) && state.leftovers)
    return { ...rest, ...merged(state.leftovers, belongings), leftovers: null };
  return storedInAnotherTab.match(action) ? { ...state, ...action.payload } : state;
}

export const rootReducer = (state: RootState | undefined, action: UnknownAction): RootState =>
  slices(state && handedOver(state, action), action);
