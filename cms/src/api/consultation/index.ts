export { APPOINTMENT_ROUTES } from './controllers/appointments';
export { consultationHooks } from './hooks';
export { activeAdvisor, activeAdvisors, type Advisor } from './services/advisors';
export { followAccountChange } from './services/appointments';
export { moveBooking } from './services/booking';
export { dismissGuardians } from './services/chat/guardians';
export { type BookingContext, bookingContext, lastBookingContext } from './services/context';
export { openDemoHours } from './services/demo-advisor';
export { slotIdOf } from './services/diaries';
export { freeTimes } from './services/free-slots';
export { listConsultations, upcomingConsultations } from './services/lists';
export { consultationData } from './services/personal-data';
export { announceOpenings } from './services/openings';
export {
  type ConsultationRecord,
  consultations,
  findConsultations,
  openAt,
  ownConsultation,
} from './services/records';
export { deleteOldSlots, startConsultations, sweepBookings } from './services/upkeep';
export { closeBarredCalls } from './socket/calls';
export { startSockets } from './socket/connections';
