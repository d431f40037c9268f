import { bodyOf } from '../../support/api';
import { newAdvisor, showPage } from '../../support/consultations';
import { inDatabase } from '../../support/database';
import type { PortalInfo } from '../../support/portal';

export const WEEKS = 13;
export const FIELDS = ['career-planning', 'job-search'];

/** Thirty slots a week for three months, on one of four grids, with every third one booked. */
async function addAdvisor(portal: PortalInfo, index: number) {
  const advisor = await newAdvisor(portal, { fields: FIELDS });
  const minute = ['00', '15', '30', '45'][index % 4];
  const periods = [0, 1, 2, 3, 4].map((weekday) => ({ weekday, from: `09:${minute}`, to: `13:${minute}` }));
  const limits = { horizonDays: WEEKS * 7, bufferMinutes: 10, dailyCap: 5 };
  bodyOf(
    await advisor.api.put('/api/advisor/schedule', {
      data: { slotMinutes: 30, gapMinutes: 10, periods, ...limits },
    }),
  );
  await showPage(advisor);
  const bookings = bodyOf(await advisor.api.get('/api/advisor/time-slots'))
    .data.filter((_, position) => (position + index) % 3 === 0)
    .map(({ documentId, startsAt, endsAt }) => ({
      ...{ advisor_id: advisor.id, slot_id: documentId, state: 'confirmed' },
      ...{ starts_at: new Date(startsAt), ends_at: new Date(endsAt) },
    }));
  await inDatabase(portal, (db) => db('consultations').insert(bookings));
}

export async function addAdvisors(portal: PortalInfo, count: number) {
  for (let index = 0; index < count; index += 1) await addAdvisor(portal, index);
}
