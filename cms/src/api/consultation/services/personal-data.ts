import { NOTIFICATION } from '../../../platform/notify';
import { ownedRecords, type PersonalData } from '../../../platform/users/personal-data';
import { consultationPath } from '../../../shared/consultations';
import { lostBookingPath } from './announce';
import { formerTypeData } from './appointments';
import { chatData } from './chat/personal-data';
import { handOverStudents } from './closed-days';
import { lastBookingContext } from './context';
import {
  ADVISOR_PAGE,
  consultations,
  findConsultations,
  NOTE_TEMPLATE,
  offers,
  SCHEDULE,
  slots,
  WAITING_PLACE,
  withDiaries,
} from './records';
import { cancelOpenBookings } from './transitions';

const EXPORTED = [
  'startsAt',
  'endsAt',
  'state',
  'type',
  'name',
  'email',
  'phone',
  'subject',
  'message',
  'helped',
  'reason',
  'actionPlan',
  'earlierPlans',
  'steps',
  'earlierSteps',
  'shares',
];

/** A student's bookings go with them. An advisor's stay in their students' history, without the advisor's notes. */
const bookingData: PersonalData = {
  name: 'consultations',
  export: (userId) =>
    consultations().findMany({ where: { studentId: userId }, select: EXPORTED, orderBy: 'id' }),
  erase: (userId) =>
    withDiaries([userId], async () => {
      // Their advisors' notifications name them.
      const own = await findConsultations({ studentId: userId });
      await strapi.db.query(NOTIFICATION).deleteMany({
        where: {
          path: own.flatMap(({ documentId }) => [
            consultationPath(documentId, 'advisor'),
            lostBookingPath(documentId),
          ]),
        },
      });
      await cancelOpenBookings(userId);
      await handOverStudents(userId, lastBookingContext());
      await consultations().deleteMany({ where: { studentId: userId } });
      await consultations().updateMany({
        where: { advisorId: userId },
        data: { privateNotes: null, draft: null },
      });
      await offers().deleteMany({ where: { $or: [{ studentId: userId }, { advisorId: userId }] } });
      await slots().deleteMany({ where: { advisorId: userId } });
    }),
};

export const consultationData = [
  bookingData,
  ownedRecords('weeklyHours', SCHEDULE, ['schedule', 'cleared']),
  ownedRecords('advisorPage', ADVISOR_PAGE, ['isPublic', 'gender', 'languages', 'introAr', 'introEn']),
  ownedRecords('waitingList', WAITING_PLACE, ['wish', 'createdAt']),
  ownedRecords('noteTemplates', NOTE_TEMPLATE, ['title', 'note', 'text', 'steps']),
  formerTypeData,
  chatData,
];
