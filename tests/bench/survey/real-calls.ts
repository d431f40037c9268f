import { joinCodeOf, joinForm } from '../../support/classes';
import { act, addSlot, book, inMinutes, moveTimes, newAdvisor, slotAt } from '../../support/consultations';
import { PASSWORD, signUpForm } from '../../support/people';
import { ask, claimedQuestion } from '../../support/questions';
import { addAccounts, newStudent } from '../accounts';
import { pupilOf } from '../visits/pupil';
import { APPLICANT as applicant, type Scene } from './scene';

/** With no `as`, a visitor calls. */
type Arrange = () => Promise<{ as?; params?; query?; body? }> | { as?; params?; query?; body? };

// prettier-ignore
const OWN_READS = [
  'users/me', 'users/me/home', 'pupil-record', 'study-plan', 'study-plan/list/summary', 'notifications', 'favorites', 'scale-attempts',
  'consultations', 'my-classes', 'my-class-work', 'my-brief', 'family', 'family/parent-page', 'questions',
];
// prettier-ignore
const CLASS_READS = [
  '', '/board', '/projection', '/needs', '/pupils', '/pupils/:pupil', '/reports.pdf', '/sheet.xlsx', '/sheet.csv',
];

/** For routes whose row in the table of access is refused, or finds next to nothing to do. */
export function realCalls({
  stage,
  people: { student, guardian },
  records,
  choices,
}: Scene): Record<string, Arrange> {
  const { schoolClass, pupil } = records;
  const posting = (data: object) => () => ({ as: student, body: { data } });
  const programmes = choices.map(({ programme }) => programme);
  let number = 0;

  const ofBooking =
    (data?: object, { approved = true } = {}) =>
    async () => {
      const advisor = await newAdvisor();
      const booking = await book(await newStudent(stage), await addSlot(advisor, inMinutes(600)), {
        shareProfile: true,
      });
      if (approved) await act(advisor, 'approve', booking);
      if (data && 'outcome' in data) await moveTimes(stage, booking, { starts_at: -60, ends_at: -30 });
      return { as: advisor, params: booking, body: data && { data } };
    };
  const ofSlot = (data: object) => async () => {
    const advisor = await newAdvisor();
    return { as: advisor, params: await addSlot(advisor, inMinutes(600)), body: { data } };
  };
  const week = { from: inMinutes(7 * 1440).slice(0, 10), to: inMinutes(14 * 1440).slice(0, 10) };

  return {
    ...Object.fromEntries(OWN_READS.map((path) => [`GET /api/${path}`, () => ({ as: student })])),
    ...Object.fromEntries(
      CLASS_READS.map((path) => [
        `GET /api/classes/:documentId${path}`,
        () => ({ as: guardian, params: { documentId: schoolClass.documentId, pupil } }),
      ]),
    ),
    'GET /api/class-needs': () => ({ as: guardian }),
    'GET /api/classes': () => ({ as: guardian }),
    'POST /api/classes/join/check': async () => ({ body: { data: { code: await joinCodeOf(schoolClass) } } }),
    'POST /api/classes/join': async () => ({
      body: joinForm(await joinCodeOf(schoolClass), { namesake: true }),
    }),
    'POST /api/auth/local/register': () => ({ body: signUpForm() }),
    'POST /api/auth/local': async () => ({
      body: { identifier: (await addAccounts(stage, 1))[0].email, password: PASSWORD },
    }),

    'POST /api/assistant/questions': () => posting({ question: pupilOf(number++).question })(),
    'POST /api/study-plan/assessment': () => posting({ subjects: pupilOf(number++).marks })(),
    'POST /api/study-plan/list/review': posting({ programmes, applicant }),
    'POST /api/study-plan/list/draft': posting({ applicant }),
    'POST /api/study-plan/list/majors': posting({ applicant }),
    'POST /api/study-plan/list/programmes': posting({ applicant }),
    'POST /api/study-plan/list.pdf': posting({ choices, applicant }),
    'POST /api/study-plan/list': async () => ({ as: await newStudent(stage), body: { data: { choices } } }),
    'GET /api/study-plan/subjects': () => ({
      query: { careers: 'pharmacist', subjects: 'advanced-mathematics,physics' },
    }),
    'GET /api/study-plan/comparison': () => ({ query: { codes: 'SQ050,BS021', add: 'هندسة' } }),

    'GET /api/time-slots': () => ({ as: student, query: week }),
    'GET /api/free-days': () => ({ as: student, query: { to: inMinutes(30 * 1440) } }),
    'PUT /api/time-slots/:documentId': ofSlot(slotAt(inMinutes(700))),
    'DELETE /api/time-slots/:documentId': ofSlot({}),
    'GET /api/consultations/:documentId/student': ofBooking(),
    'PUT /api/consultation/approve/:documentId': ofBooking({}, { approved: false }),
    'PUT /api/consultation/decline/:documentId': ofBooking({ reason: 'A reason' }, { approved: false }),
    'PUT /api/consultation/notes/:documentId': ofBooking({ actionPlan: 'A plan' }),
    'PUT /api/consultation/outcome/:documentId': ofBooking({ outcome: 'no-show' }),
    'DELETE /api/consultation/delete/:documentId': ofBooking({ reason: 'A reason' }),
    'PUT /api/questions/:reference/claim': async () => ({
      as: await newAdvisor(),
      params: { reference: await ask(await newStudent(stage)) },
    }),
    async 'DELETE /api/questions/:reference/claim'() {
      const { advisor, reference } = await claimedQuestion();
      return { as: advisor, params: { reference } };
    },
  };
}
