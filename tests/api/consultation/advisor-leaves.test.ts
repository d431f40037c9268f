import { adminClient } from '../../support/admin';
import { bodyOf } from '../../support/api';
import {
  act,
  addSlot,
  book,
  inMinutes,
  mailAbout,
  newAdvisor,
  newStudent,
  show,
} from '../../support/consultations';

// Far from tomorrow, where other tests leave slots that look free because they moved the booking's time.
const later = (hours: number) => inMinutes((20 * 24 + hours) * 60);

test.each(['suspended', 'ended'])(
  'when an advisor is %s, her student is held another’s time and takes it',
  async (standing) => {
    const [student, advisor] = [await newStudent(), await newAdvisor()];
    const booking = await book(student, await addSlot(advisor, later(0)));
    bodyOf(await act(advisor, 'approve', booking));
    await addSlot(await newAdvisor(), later(2));
    await addSlot(advisor, later(1));
    const admin = await adminClient(undefined, 'admin');
    bodyOf(await admin.api.put(`/staff/consultants/${advisor.id}`, { data: { standing } }));

    const { state, offers } = await show(student, booking);
    expect([state, offers]).toMatchObject(['cancelled', [{ sameAdvisor: false }]]);
    expect(await mailAbout(student, /needs a new time/)).toBeTruthy();
    const data = { timeSlot: offers[0].timeSlot };
    bodyOf(await student.api.put(`/api/consultations/${booking.documentId}`, { data }));
    expect(await show(student, booking)).toMatchObject({ state: 'requested', startsAt: offers[0].startsAt });
  },
);
