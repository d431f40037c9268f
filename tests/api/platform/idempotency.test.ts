import { randomUUID } from 'node:crypto';
import { PLAN_LIMITS } from '@shared/study-plan';
import { ApiClient, bodyOf } from '../../support/api';
import { sendFrom, uniqueAddress } from '../../support/clients';
import { inDatabase } from '../../support/database';
import { formWith, pdfOf } from '../../support/files';
import { uniqueEmail } from '../../support/inbox';
import { insidePortal } from '../../support/inside-cms';
import { createUser, type Person } from '../../support/people';
import { sharedPortal } from '../../support/portal';
import { createStaff, sendInquiry } from '../../support/staff';
import { waitFor } from '../../support/wait';

const STEPS = '/api/study-plan/steps';
const SHORTLIST = '/api/study-plan/shortlist';
const portal = sharedPortal();

const keyed = (key: string = randomUUID()) => ({ key, headers: { 'Idempotency-Key': key } });
const inquiry = (email = uniqueEmail()) => ({
  data: { name: 'سالم', email, phone: '91234567', type: 'technical', message: 'مرحبًا' },
});
const rowsIn = (table: string, where: object) => inDatabase(portal, (db) => db(table).where(where));

let person: Person;
beforeEach(async () => void (person = await createUser()));

const plan = async () => bodyOf(await person.api.get('/api/study-plan')).data;
const addStep = (title: string, options?) => person.api.post(STEPS, { data: { title } }, options);
const changeKept = (changes: object) =>
  inDatabase(portal, (db) => db('keyed_requests').where({ user_id: person.id }).update(changes));

describe('an Idempotency-Key', () => {
  test('gives twelve tries at once one record and one reply, within a limit of five', async () => {
    const [body, key] = [inquiry(), keyed()];
    const replies = await Promise.all(
      Array.from({ length: 12 }, () => person.api.post('/api/contact-us', body, key)),
    );
    expect(new Set(replies.map(({ status, text }) => `${status} ${text}`))).toEqual(
      new Set([`201 ${replies[0].text}`]),
    );
    expect(replies.every((reply) => reply.body.data.reference)).toBe(true);
    expect(replies.filter(({ headers }) => headers.has('idempotent-replayed'))).toHaveLength(11);
    expect(await rowsIn('inquiries', { email: body.data.email })).toHaveLength(1);
    expect((await person.api.post('/api/contact-us', body, keyed())).status).toBe(201);
  });

  test('is its caller’s own, and is refused with another body', async () => {
    const key = keyed();
    await addStep('Mine', key);
    expect((await addStep('Other', key)).body.error).toMatchObject({ status: 422, code: 'key-reused' });

    const [other, body, same] = [await createUser(), inquiry(), keyed()];
    const callers = [person.api, other.api, new ApiClient()];
    const replies = await Promise.all(callers.map((api) => api.post('/api/contact-us', body, same)));
    replies.push(await new ApiClient().post('/api/contact-us', inquiry(), same));
    expect(new Set(replies.map((reply) => reply.body.data.reference)).size).toBe(4);
  });

  test.each([
    [randomUUID(), 1],
    ['1', 2],
  ])('%s from a visitor at two addresses makes %i', async (key, count) => {
    const body = inquiry();
    for (const address of [uniqueAddress(), uniqueAddress()])
      await sendFrom(address, `${portal.url}/api/contact-us`, body, keyed(key).headers);
    expect(await rowsIn('inquiries', { email: body.data.email })).toHaveLength(count);
  });

  test('gives the cookies again, keeps nothing readable, and is erased with the account', async () => {
    const [key, { email: identifier, password }] = [keyed(), person];
    const signIn = () => new ApiClient().post('/api/auth/local', { identifier, password }, key);
    const [first, again] = [await signIn(), await signIn()];
    expect(again.headers.getSetCookie()).toEqual(first.headers.getSetCookie());
    expect(again.headers.get('set-cookie')).toContain(first.body.jwt);
    expect(again.headers.get('cache-control')).toBe('private, no-store');

    const [row] = await rowsIn('keyed_requests', { user_id: person.id });
    const stored = JSON.stringify(row) + Buffer.from(row.reply, 'base64').toString();
    for (const secret of [key.key, identifier, first.body.jwt]) expect(stored).not.toContain(secret);

    bodyOf(await person.api.post('/api/users/me/deletion', { confirmation: password }, keyed()));
    expect(await rowsIn('keyed_requests', { user_id: person.id })).toEqual([]);
  });

  test('is free after a refusal, and after a day', async () => {
    const key = keyed();
    expect((await addStep('', key)).status).toBe(400);
    expect((await addStep('Ask', key)).status).toBe(200);
    await changeKept({ created_at: new Date(Date.now() - 25 * 3_600_000) });
    expect(bodyOf(await addStep('Ask', key)).data.steps).toHaveLength(2);

    await insidePortal(portal, ({ load }) =>
      load('platform/http/keyed-requests').deleteExpiredRequests(new Date(Date.now() + 25 * 3_600_000)),
    );
    expect(await rowsIn('keyed_requests', { user_id: person.id })).toEqual([]);
  });

  test('whose process died is run again only if it had committed nothing', async () => {
    const key = keyed();
    await addStep('Ask', key);
    await changeKept({ reply: null, held_until: new Date(0) });
    const again = await addStep('Ask', key);
    expect([again.headers.get('idempotent-replayed'), again.body.data]).toEqual(['true', await plan()]);
    expect(again.body.data.steps).toHaveLength(1);

    await changeKept({ acted: false });
    expect(bodyOf(await addStep('Ask', key)).data.steps).toHaveLength(2);
  });

  test('whose reply died with its process gets what is stored, or is told so where no route reads that', async () => {
    const writes = [
      ['POST', '/api/pupil-record', { data: { agreed: true } }, 201],
      ['PUT', '/api/pupil-record', { data: { subjects: { physics: 90 }, version: 0 } }, 200],
      ['POST', '/api/contact-us', inquiry(), 409],
    ] as const;
    const replies = [];
    for (const [method, path, body] of writes) {
      const key = keyed();
      await person.api.request(method, path, body, key);
      await changeKept({ reply: null, held_until: new Date(0) });
      replies.push(await person.api.request(method, path, body, key));
    }
    expect(replies.map(({ status }) => status)).toEqual(writes.map((write) => write[3]));
    expect(replies[1].body.data.record).toMatchObject({ subjects: { physics: 90 }, version: 1 });
    expect(replies[2].body.error.code).toBe('outcome-unknown');
  });

  test('knows an upload by its content', async () => {
    const key = keyed();
    const send = (content: Buffer) =>
      person.api.post('/api/personal-files/resume', formWith(content, 'cv.pdf'), key);
    expect(bodyOf(await send(pdfOf()))).toEqual(bodyOf(await send(pdfOf())));
    expect((await send(pdfOf().fill(7, 500))).status).toBe(422);
  });

  test('gives a streamed answer again, and remembers it once', async () => {
    const key = keyed();
    const ask = () => person.api.post('/api/assistant/questions', { data: { question: 'طبيب' } }, key);
    const [first, again] = [await ask(), await ask()];
    expect(first.text).toContain('"answer"');
    expect([again.text, again.headers.get('content-type')]).toEqual([first.text, 'application/x-ndjson']);
    expect(bodyOf(await person.api.get('/api/assistant')).data.history).toHaveLength(1);
  });

  test('works for staff', async () => {
    const [{ api }, reference, key] = [
      await createStaff('darbi-support'),
      await sendInquiry(person.api),
      keyed(),
    ];
    const answer = () => api.post(`/staff/inquiries/${reference}/replies`, { data: { text: 'Hello' } }, key);
    expect(bodyOf(await answer())).toEqual(bodyOf(await answer()));
    expect(bodyOf(await api.get(`/staff/inquiries/${reference}`)).data.replies).toHaveLength(1);
  });

  test('is refused when too long, as is a body too deep to compare', async () => {
    expect((await addStep('Ask', keyed('k'.repeat(256)))).status).toBe(400);
    const headers = { ...keyed().headers, 'content-type': 'application/json' };
    const deep = `{"data":${'['.repeat(50_000)}${']'.repeat(50_000)}}`;
    expect((await person.api.post(STEPS, deep, { headers })).status).toBe(400);
  });

  test('keeps only a sender’s newest 2,000 replies', async () => {
    await addStep('First', keyed());
    const [{ sender, id }] = await rowsIn('keyed_requests', { user_id: person.id });
    const rows = Array.from({ length: 1999 }, () => ({ sender, lookup: randomUUID() }));
    await inDatabase(portal, (db) => db.batchInsert('keyed_requests', rows, 400));
    await addStep('Last', keyed());
    await waitFor('the oldest to go', async () => (await rowsIn('keyed_requests', { id })).length === 0);
    expect(await inDatabase(portal, (db) => db('keyed_requests').where({ sender }).delete())).toBe(2000);
  });
});

test('a write from one person’s page is never made as anybody else', async () => {
  const [body, other] = [inquiry(), await createUser()];
  const send = async (api: ApiClient, viewer: string) =>
    (await api.post('/api/contact-us', body, { headers: { 'Darbi-Viewer': viewer } })).body.error?.code;
  expect(await send(new ApiClient(), `${person.id}`)).toBe('sign-in-required');
  expect(await send(other.api, `${person.id}`)).toBe('sign-in-required');
  expect(await send(other.api, 'visitor')).toBe('person-changed');
  await send(person.api, `${person.id}`);
  expect(await rowsIn('inquiries', { email: body.data.email })).toMatchObject([{ user_id: person.id }]);
});

test('an edit writes only what it sends, and one of those that saw the same version wins', async () => {
  const [{ documentId, version }] = bodyOf(await addStep('Ask')).data.steps;
  const edit = (data: object) => person.api.put(`${STEPS}/${documentId}`, { data });
  const replies = await Promise.all([1, 2, 3, 4].map((day) => edit({ dueOn: `2099-03-0${day}`, version })));
  const codes = replies.map(({ body }) => body.error?.code);
  expect(codes.filter(Boolean)).toEqual(Array(3).fill('record-changed'));

  await Promise.all([edit({ done: true }), edit({ title: 'Visit' })]);
  const dueOn = `2099-03-0${codes.indexOf(undefined) + 1}`;
  expect((await plan()).steps).toMatchObject([{ title: 'Visit', dueOn, done: true, version: 3 }]);
  for (const bad of [{ title: '' }, { title: null }, { version: -1 }, { version: 'x' }, { version: 1e20 }])
    expect([bad, (await edit(bad)).status]).toEqual([bad, 400]);
  expect(bodyOf(await edit({ dueOn: null, version: 3 })).data.steps[0].dueOn).toBeNull();
});

describe('Undo', () => {
  async function remove(path: string) {
    const { key, headers } = keyed();
    bodyOf(await person.api.delete(path, { headers }));
    return () => person.api.post('/api/undo', { data: { key } });
  }

  test('puts a step back as it was, once', async () => {
    await addStep('Ask');
    const [{ documentId }] = bodyOf(await addStep('Visit')).data.steps;
    const stored = () =>
      inDatabase(portal, (db) => db('plan_steps').where({ user_id: person.id }).orderBy('id'));
    const before = await stored();
    const undo = await remove(`${STEPS}/${documentId}`);
    expect(await stored()).toHaveLength(1);
    expect((await Promise.all([undo(), undo()])).map(({ status }) => status).sort()).toEqual([200, 404]);
    expect(await stored()).toEqual(before);
  });

  test('keeps to the cap, and still works once there is room', async () => {
    const [{ documentId }] = bodyOf(await addStep('Ask')).data.steps;
    const undo = await remove(`${STEPS}/${documentId}`);
    await Promise.all(Array.from({ length: PLAN_LIMITS.steps }, () => addStep('More')));
    expect((await undo()).body.error.code).toBe('steps-full');
    await remove(`${STEPS}/${(await plan()).steps[0].documentId}`);
    expect((await undo()).status).toBe(200);
  });

  test('gives a programme its rank back, unless it was added again', async () => {
    const { data } = bodyOf(await person.api.get('/api/academic-degrees', { query: { pageSize: 3 } }));
    const [a, b, c] = data.map(({ documentId }) => documentId);
    const add = (programme: string) => person.api.post(SHORTLIST, { data: { programme } });
    const order = async () => (await plan()).shortlist.map(({ documentId }) => documentId);
    await add(a);
    await add(b);
    const undo = await remove(`${SHORTLIST}/${b}`);
    await add(c);
    await undo();
    expect(await order()).toEqual([a, b, c]);

    const undoAgain = await remove(`${SHORTLIST}/${a}`);
    await add(a);
    expect((await undoAgain()).status).toBe(200);
    expect(await order()).toEqual([b, c, a]);
  });
});
