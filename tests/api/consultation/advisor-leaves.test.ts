import { adminClient } from '../../support/admin';
import { bodyOf } from '../../support/api';
import { addSlot, confirmedPair, inMinutes, mailAbout, newAdvisor, show } from '../../support/consultations';

test.each(['suspended', 'ended'])(
  'when an advisor is %s, her student is held another’s time and takes it',
  async (standing) => {
    const { student, advisor, booking } = await confirmedPair();
    await addSlot(await newAdvisor(), inMinutes(26 * 60));
    await addSlot(advisor, inMinutes(25 * 60));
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
