// Saves what this checkout stores, and what it answers about it, for later releases to open:
// npx tsx tests/releases/save.ts NAME
import { createHash } from 'node:crypto';
import { mkdirSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { buildCms } from '../../scripts/build/cms';
import { adminClient } from '../support/admin';
import { bodyOf } from '../support/api';
import { act, addSlot, book, connect, inMinutes, newAdvisor, outboxEmptied } from '../support/consultations';
import { linkGuardian } from '../support/family';
import { photoOf, upload } from '../support/files';
import { launch } from '../support/launcher';
import { createUser, type Person } from '../support/people';
import { startPortal, type TestPortal } from '../support/portal';
import { tendenciesAnswers } from '../support/seed';

const DARBI_SECRET = 'a-demo-secret-that-protects-nothing';

/** These are worked out at each request, most of them from the clock. */
const WORKED_OUT = ['actions', 'meeting', 'unreadNotifications', 'completeness'];

const demo = (role: string) => ({ firstname: 'Demo', email: `demo-${role}@example.com` });

const send = async ({ api }: Person, method: string, route: string, data?: object) =>
  bodyOf(await api.request(method, `/api/${route}`, data && { data }))?.data;

async function fillProfile(student: Person) {
  const place = { country: 'عُمان', region: 'ظفار', city: 'صلالة' };
  const sections = {
    personal: { firstname: 'Demo', lastname: 'حساب تجريبي', gender: 'female', dob: '2009-03-07', ...place },
    about: { profession: 'طالبة', biography: 'سطر أول\nA "second" line', goals: 'الهندسة' },
    skills: { skills: ['رسم', 'C++'], interests: ['الفلك'], tags: ['تطوع'] },
    experience: { yearsOfExperience: 1, experience: 'تدريب صيفي' },
    socials: { linkedin: 'darbi-demo-account' },
  };
  for (const [section, data] of Object.entries(sections))
    await send(student, 'PUT', `profile/${section}`, data);

  const files = [
    await upload(student, 'certificate', undefined, 'شهادة تدريب.pdf'),
    await upload(student, 'resume', undefined, 'السيرة الذاتية.pdf'),
    await upload(student, 'picture', await photoOf(40, 40).toBuffer(), 'me.jpg'),
  ];
  const entries = {
    education: { institution: 'Demo School', studyType: 'Diploma', startDate: '2015', endDate: '2018' },
    positions: { position: 'متدربة', employer: 'Demo Workshop', startDate: '2024-06', endDate: '2024-08' },
    languages: { language: 'العربية', fluency: 'native' },
    certificates: {
      name: 'إسعافات',
      issuer: 'Demo',
      issueDate: '2024-03-07',
      certificate: files[0].documentId,
    },
    portfolio: { name: 'مشروع', url: 'https://example.com/demo', description: 'نموذج' },
  };
  for (const [list, data] of Object.entries(entries))
    await send(student, 'POST', `profile-entries/${list}`, data);
  return ['users/me', 'profile', ...files.map(({ documentId }) => `personal-files/${documentId}`)];
}

async function explore(student: Person) {
  const first = async (kind: string) => (await send(student, 'GET', kind))[0].documentId;
  const answers = tendenciesAnswers({ I: 9, S: 6, A: 4 });
  const result = await send(student, 'POST', 'scales/tendencies/attempts', {
    gender: 'female',
    grade: '12',
    answers,
  });
  await send(student, 'PUT', `favorites/${await first('jobs')}`);
  await send(student, 'PUT', `my-courses/${await first('courses')}`, { completed: true });
  await send(student, 'POST', 'study-plan/shortlist', { programme: await first('academic-degrees') });
  await send(student, 'POST', 'study-plan/steps', { title: 'زيارة الكلية', dueOn: '2027-03-07', done: true });
  const contact = { name: 'Demo', email: student.email, phone: '91234567' };
  const { reference } = await send(student, 'POST', 'contact-us', {
    ...contact,
    type: 'other',
    message: 'سؤال',
  });
  return [
    `scale-attempts/${result.documentId}`,
    'favorites',
    'my-courses',
    'study-plan',
    `inquiries/${reference}`,
  ];
}

async function consult(student: Person, advisor: Person) {
  const requested = await book(student, await addSlot(advisor, inMinutes(24 * 60)), { name: 'Demo' });
  const { documentId, room } = bodyOf(await act(advisor, 'approve', requested)).data;
  bodyOf(
    await act(advisor, 'notes', requested, { privateNotes: 'ملاحظة خاصة', actionPlan: 'قارني برنامجين' }),
  );
  for (const person of [student, advisor]) {
    const { socket, ask } = await connect(person);
    await ask('message:send', { room, clientId: 'first', text: `مرحبًا from ${person.email}` });
    socket.close();
  }
  return [`consultations/${documentId}`, `message-rooms/${room}/messages`];
}

async function edit(portal: TestPortal) {
  const editor = await adminClient(portal);
  const [{ documentId, slug }] = await editor.find('job');
  await editor.update('job', documentId, { title: 'عنوان عدّله المحرر' });
  await editor.publish('job', documentId);
  await editor.update('job', documentId, { title: 'مسودة لم تُنشر' });
  return [`jobs/${slug}`];
}

async function record({ api, email, password }: Person, routes: string[]) {
  const replies = {};
  for (const route of routes) {
    const reply = await api.get(`/api/${route}`);
    replies[`/api/${route}`] = bodyOf(reply) ?? createHash('sha256').update(reply.bytes).digest('hex');
  }
  return { email, password, replies };
}

async function fill(portal: TestPortal) {
  const student = await createUser(demo('student'), portal);
  const advisor = await newAdvisor(portal, demo('advisor'));
  const own = [...(await fillProfile(student)), ...(await explore(student)), ...(await edit(portal))];
  const shared = await consult(student, advisor);
  const { guardian } = await linkGuardian(student, { results: true, shortlist: true }, demo('guardian'));
  await outboxEmptied(portal);
  return [
    await record(student, [...own, ...shared, 'family']),
    await record(advisor, ['users/me', ...shared]),
    await record(guardian, ['users/me', 'family']),
  ];
}

async function save(name: string) {
  const folder = path.join(__dirname, name);
  mkdirSync(folder);
  await buildCms();
  const portal = await startPortal({ fresh: true, env: { DARBI_SECRET } });
  try {
    const stored = (key: string, value: unknown) => (WORKED_OUT.includes(key) ? undefined : value);
    writeFileSync(path.join(folder, 'people.json'), JSON.stringify(await fill(portal), stored));
    for (const args of [['remove-demo-accounts'], ['backup', path.join(folder, 'backup.tar.gz')]]) {
      const { ended, printed } = launch(args, { env: { DATA_DIR: portal.dataDir, DARBI_SECRET } });
      if ((await ended) !== 0) throw new Error(printed.output);
    }
  } finally {
    await portal.stop();
  }
}

void save(process.argv[2]);
