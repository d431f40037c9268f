import { discardOldSignUps } from '../api/account';
import { raiseWaitingRequests } from '../api/advice';
import { announceOpenings, closeBarredCalls, deleteOldSlots, sweepBookings } from '../api/consultation';
import { deleteExpiredParentLinks } from '../api/family';
import { alertAboutWaiting, REPLY_KEY_PREFIX } from '../api/inquiry';
import { deleteOldNotifications } from '../api/notification';
import { removeUnattachedFiles } from '../api/profile';
import { sendAnnouncements } from '../api/resource';
import { deleteOldGuestAttempts } from '../api/scale';
import { deleteOldCodes, deleteOldSignOuts } from '../api/school';
import { sendAdmissionReminders, tellOfGuideChanges } from '../api/study-plan';
import { syncCourses } from '../api/training';
import { catchUpWithOtherProcesses } from '../platform/catalogue/snapshot';
import { deleteExpiredRequests } from '../platform/http/keyed-requests';
import { removeAbandonedUploads } from '../platform/http/scratch';
import { wakeMailWorker } from '../platform/outbox/mail-worker';
import { deleteOldMailTraces } from '../platform/outbox/outbox';
import { saveFailedSearches } from '../platform/search/failed-searches';
import { updateIndex } from '../platform/search/live-index';
import { saveUnsavedEnds } from '../platform/users/sessions';

const everySeconds = (seconds: number): string => `*/${seconds} * * * * *`;
const everyMinutes = (minutes: number): string => `*/${minutes} * * * *`;
const hourlyAt = (minute: number): string => `${minute} * * * *`;

/**
 * All that the CMS does by the clock. Every process runs every timer, and a slow run may overlap the next.
 * @public Tests run these by name.
 */
export const TIMERS: Record<string, [schedule: string, run: (now: Date) => unknown]> = {
  // A search updates the index itself; this spares the first one after a start or an import the wait.
  searchIndex: [everySeconds(1), updateIndex],
  // New mail goes at its commit. This finds retries, and mail for later.
  mail: [everySeconds(2), wakeMailWorker],
  catalogueRevision: [everySeconds(2), catchUpWithOtherProcesses],
  failedSearches: [everySeconds(2), saveFailedSearches],
  courseSync: [everySeconds(2), syncCourses],
  announcements: [everySeconds(2), sendAnnouncements],
  sweepBookings: [everySeconds(5), sweepBookings],
  barredCalls: [everySeconds(5), closeBarredCalls],
  guideChanges: [everySeconds(5), tellOfGuideChanges],
  admissionReminders: [everySeconds(10), sendAdmissionReminders],
  unsavedLogouts: [everySeconds(10), saveUnsavedEnds],
  openings: [everySeconds(15), announceOpenings],
  waitingRequests: [everyMinutes(1), raiseWaitingRequests],
  waitingInquiries: [everyMinutes(5), alertAboutWaiting],
  expiredRequests: [everyMinutes(10), deleteExpiredRequests],
  oldSlots: [hourlyAt(7), deleteOldSlots],
  oldGuestAttempts: [hourlyAt(17), deleteOldGuestAttempts],
  oldSignUps: [hourlyAt(29), discardOldSignUps],
  oldClassCodes: [hourlyAt(37), deleteOldCodes],
  oldLessonSignOuts: [hourlyAt(39), deleteOldSignOuts],
  expiredParentLinks: [hourlyAt(41), deleteExpiredParentLinks],
  unattachedFiles: [hourlyAt(43), removeUnattachedFiles],
  abandonedUploads: [hourlyAt(45), removeAbandonedUploads],
  oldNotifications: [hourlyAt(47), deleteOldNotifications],
  oldMailTraces: [hourlyAt(49), (now) => deleteOldMailTraces(now, REPLY_KEY_PREFIX)],
};

export function startTimers(): void {
  for (const [name, [options, run]] of Object.entries(TIMERS))
    strapi.cron.add({ [name]: { options, task: async () => void (await run(new Date())) } });
}
