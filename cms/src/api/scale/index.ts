export { AUDIT_ROUTES } from './controllers/audit';
export { scaleHooks } from './hooks';
export {
  lastRespondent,
  latestGuestInterests,
  latestInterests,
  recordAttempt,
  scaleData,
} from './services/attempts';
export { deleteOldGuestAttempts, forgetGuest, offerGuestAttempts, readerOf } from './services/guests';
export type { Reader } from './services/readers';
export { findResult, latestResultsOf, pastResults, scaleTitle } from './services/results';
export { findScale } from './services/scales';
export { NOT_A_SAMPLE } from './services/first-attempts';
