import { io } from 'socket.io-client';
import { SOCKET_OPTIONS } from '../../cms/src/shared/chat';
import { adminClient } from './admin';
import { bodyOf } from './api';
import { inDatabase } from './database';
import { mailTo } from './inbox';
import { createConsultant, createUser } from './people';
import { type PortalInfo, sharedPortal } from './portal';
import { waitFor } from './wait';

export const FIELD_TYPE = 'api::consultation.consultation-field';
export const FIELD = 'career-planning';

export const inMinutes = (minutes: number) => new Date(Date.now() + minutes * 60_000).toISOString();

/** Saves a birth date as the profile's form does. With no `years`, it clears it. */
export const setAge = async ({ api, firstname, lastname }, years?: number) =>
  bodyOf(
    await api.put('/api/profile/personal', {
      data: {
        firstname,
        lastname,
        dob: years === undefined ? '' : `${new Date().getFullYear() - years}-01-01`,
      },
    }),
  );

/** An adult, who needs nobody's consent to a video call. */
export async function newStudent(portal: PortalInfo = sharedPortal(), details = {}) {
  const student = await createUser(details, portal);
  await setAge(student, 20);
  return student;
}

/** Given fields as staff do it, in the admin. */
export async function newAdvisor(portal: PortalInfo = sharedPortal(), { fields = [FIELD], ...names } = {}) {
  const advisor = await createConsultant({ lastname: 'Advisor', ...names }, portal);
  const admin = await adminClient(portal, 'admin');
  const chosen = (await admin.find(FIELD_TYPE, { pageSize: 100 }))
    .filter(({ slug }) => fields.includes(slug))
    .map(({ documentId }) => documentId);
  bodyOf(await admin.api.put(`/staff/consultants/${advisor.id}`, { data: { fields: chosen } }));
  return advisor;
}

/** Agrees to a public page, and gives it. */
export const showPage = async (advisor, changes = {}) =>
  bodyOf(
    await advisor.api.put('/api/advisor/page', {
      data: { isPublic: true, gender: 'female', languages: ['ar'], introAr: 'نبذة للاختبار', ...changes },
    }),
  ).data;

export const slotAt = (startsAt: string, minutes = 30) => ({
  startsAt,
  endsAt: new Date(Date.parse(startsAt) + minutes * 60_000).toISOString(),
});

export const addSlot = async (advisor, startsAt: string, minutes?: number) =>
  bodyOf(await advisor.api.post('/api/time-slots', { data: slotAt(startsAt, minutes) })).data;

export const requestSlot = (student, slot, changes = {}) =>
  student.api.post('/api/consultations', {
    data: {
      timeSlot: slot.documentId,
      field: FIELD,
      type: 'chat',
      name: 'Test Student',
      email: student.email,
      phone: '91234567',
      subject: 'Choosing a major',
      message: 'Engineering or medicine?',
      ...changes,
    },
  });

export const book = async (student, slot, changes?: object) =>
  bodyOf(await requestSlot(student, slot, changes)).data;

export const act = (person, action: string, { documentId }, data = {}) =>
  person.api.put(`/api/consultation/${action}/${documentId}`, { data });

export const show = async (person, { documentId }) =>
  bodyOf(await person.api.get(`/api/consultations/${documentId}`)).data;

/** Two new people with an approved video consultation tomorrow. */
export async function confirmedPair(portal: PortalInfo = sharedPortal(), changes?: object) {
  const [student, advisor] = await Promise.all([newStudent(portal), newAdvisor(portal)]);
  const booking = await book(student, await addSlot(advisor, inMinutes(24 * 60)), {
    type: 'video',
    ...changes,
  });
  return { student, advisor, booking: bodyOf(await act(advisor, 'approve', booking)).data };
}

/** Stands in for waiting: sets a booking's times, in minutes from now. */
export const moveTimes = (portal: PortalInfo, { documentId }, minutes: Record<string, number>) =>
  inDatabase(portal, (db) =>
    db('consultations')
      .where({ document_id: documentId })
      .update(
        Object.fromEntries(
          Object.entries(minutes).map(([column, value]) => [column, new Date(inMinutes(value))]),
        ),
      ),
  );

export const mailAbout = async (person, subject: RegExp) =>
  (await mailTo(person.email, person.portal)).filter((mail) => subject.test(mail.subject));

// An earlier file's mail may be waiting for another try, having arrived just as the inbox was emptied.
const FILE_STARTED = new Date();

/** Waits until no mail is due or being sent, so that a count of what arrived is final. */
export const outboxEmptied = (portal: PortalInfo, timeoutMs?: number) =>
  inDatabase(portal, (db) => {
    const waiting = () =>
      db('outgoing_mails')
        .where('created_at', '>=', FILE_STARTED)
        .where((mail) =>
          mail
            .where('due_at', '<=', new Date())
            .orWhere((tried) => tried.where('attempts', '>', 0).whereNotNull('due_at')),
        )
        .first('id');
    return waitFor('the outbox to empty', async () => !(await waiting()), timeoutMs);
  });

/** A person's socket. `heard` has every event that reached it, as `[name, event]`. */
export async function connect(person, options = {}) {
  const socket = io(person.api.portal.url, {
    ...SOCKET_OPTIONS,
    auth: { token: person.api.token },
    transports: ['websocket'],
    forceNew: true,
    reconnection: false,
    ...options,
  });
  const heard = [];
  socket.onAny((name, event) => heard.push([name, event]));
  await new Promise<void>((resolve, reject) => socket.on('connect', resolve).on('connect_error', reject));
  return {
    socket,
    heard,
    ask: (name: string, input?: unknown) => socket.emitWithAck(name, input),
    hears: (name: string) => waitFor(name, () => heard.findLast(([heardName]) => heardName === name)?.[1]),
  };
}
