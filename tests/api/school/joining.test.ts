import { ApiClient, bodyOf } from '../../support/api';
import {
  createClass,
  createPupil,
  joinCodeOf,
  joinForm,
  personOf,
  type TestClass,
} from '../../support/classes';
import { repeat, sendFrom, tally, uniqueAddress } from '../../support/clients';
import { inDatabase } from '../../support/database';
import { formWith } from '../../support/files';
import { readPdf } from '../../support/pdf';
import { createUser, PASSWORD } from '../../support/people';
import { toXlsx } from '../../support/sheets';

const join = (form: object, api = new ApiClient(), headers = {}) =>
  api.post('/api/classes/join', form, { headers });
const check = (code: string) => new ApiClient().post('/api/classes/join/check', { data: { code } });
const problemOf = ({ body }) => body.error?.details.fields;
const inArabicDigits = (text: string) => text.replace(/\d/g, (digit) => '٠١٢٣٤٥٦٧٨٩'[digit]);

async function printedCodes({ counsellor, path }: TestClass): Promise<string[]> {
  const { pages } = readPdf((await counsellor.api.get(`${path}/cards.pdf?locale=en`)).bytes);
  return pages.join(' ').match(/\w{4}-\w{4}-\w{4}/g);
}

test('a pupil joins by the projector’s code, however it is typed, and signs in by a name', async () => {
  const schoolClass = await createClass();
  const code = await joinCodeOf(schoolClass);
  const typed = inArabicDigits(` ${code.slice(0, 4)} – ${code.slice(4)}\u200f`).toLowerCase();
  expect((await check(typed)).body.data).toMatchObject({
    kind: 'class',
    className: '10/2',
    counsellors: ['Test Counsellor'],
  });

  const reply = await join(joinForm(typed, { name: 'أحمد بن سعيد بن علي' }));
  expect(reply.status).toBe(201);
  const { signInName } = reply.body.user;
  expect(reply.body).toMatchObject({
    recoveryCode: expect.stringMatching(/^\w{16}$/),
    user: { email: '', firstname: 'أحمد', lastname: 'علي', signInName: expect.stringMatching(/^أحمد\d{4}$/) },
  });
  const identifier = inArabicDigits(signInName.replace('أحمد', 'احمد '));
  const again = await new ApiClient().post('/api/auth/local', { identifier, password: PASSWORD });
  expect(again.body.user.id).toBe(reply.body.user.id);

  const [waiting] = await schoolClass.send('GET', '/pupils');
  expect(waiting).toMatchObject({ name: 'أحمد بن سعيد بن علي', state: 'waiting', signInName });
  await schoolClass.send('POST', '/admissions', { pupils: [waiting.documentId] });
  expect(bodyOf(await personOf(reply.body).api.get('/api/my-classes')).data).toMatchObject({
    memberships: [{ name: '10/2', state: 'admitted' }],
    looks: [{ staffName: 'Test Counsellor', subject: 'class-list' }],
  });
});

test('joining twice makes one member: in a race, after a lost reply, and with an account', async () => {
  const schoolClass = await createClass();
  const code = await joinCodeOf(schoolClass);
  const raced = await Promise.all([1, 2, 3].map(() => join(joinForm(code))));
  expect(tally(raced)).toEqual({ 201: 1, 400: 2 });
  expect(problemOf(await join(joinForm(code, { name: 'سالم سعيد على' })))).toEqual({ name: 'name-in-class' });

  const key = { 'Idempotency-Key': `a-namesake-joins-${code}` };
  const namesake = () => join(joinForm(code, { namesake: true }), new ApiClient(), key);
  expect((await namesake()).body).toEqual((await namesake()).body);

  const { api } = await createUser();
  expect(tally(await Promise.all([1, 2, 3].map(() => join({ data: { code } }, api))))).toEqual({ 200: 3 });
  const pupils = await schoolClass.send('GET', '/pupils');
  expect(pupils.map(({ signInName }) => signInName !== null).sort()).toEqual([false, true, true]);
  expect((await join({ data: { code } }, schoolClass.counsellor.api)).body.error.code).toBe('pupils-only');
});

test('a code can be replaced and withdrawn, and expires', async () => {
  const { send, portal } = await createClass();
  const open = async () => (await send('POST', '/code')).joinCode.code;
  const [replaced, withdrawn] = [await open(), await open()];
  expect(problemOf(await join(joinForm(replaced)))).toEqual({ code: 'code-unknown' });
  await send('DELETE', '/code');
  expect(problemOf(await join(joinForm(withdrawn)))).toEqual({ code: 'code-unknown' });
  const code = await open();
  await inDatabase(portal, (db) => db('class_codes').where({ code }).update({ expires_at: new Date() }));
  expect(problemOf(await join(joinForm(code)))).toEqual({ code: 'code-expired' });
  expect((await send('GET')).joinCode).toBeNull();
});

test('guessing is slowed, while the codes of the school at that address go on working', async () => {
  const [own, unseen] = [await createClass(), await createClass()];
  const address = uniqueAddress();
  const from = (code: string) =>
    sendFrom(address, `${own.portal.url}/api/classes/join/check`, { data: { code } });
  const code = await joinCodeOf(own);
  await own.send('POST', '/pupils', { names: ['Maryam Al Balushi'] });
  const [card] = await printedCodes(own);
  const foreign = await joinCodeOf(unseen);
  expect((await from(code)).status).toBe(200);

  const guesses = await repeat(110, (index) => from(`A${String(index).padStart(7, '0')}`), 1);
  expect(tally(guesses)).toEqual({ 400: 102, 429: 8 });
  expect([await from(foreign), await from(code), await from(card)].map(({ status }) => status)).toEqual([
    429, 200, 200,
  ]);
});

describe('the school’s list', () => {
  const NAMES = ['محمد بن سالم الحارثي', 'محمد بن سالم الحارثي', 'عبد الله بن علي'];
  const read = ({ counsellor, path }: TestClass, bytes: Buffer) =>
    counsellor.api.post(`${path}/list-check?locale=en`, formWith(bytes, 'list', 'text/csv'));

  test('is read from a workbook and from Windows-1256, and nothing is made by the check', async () => {
    const schoolClass = await createClass();
    const rows = [
      ['كشف طلبة الصف'],
      ['الصف', 'العاشر', 'الشعبة', '2'],
      ['م', 'اسم الطالب', 'الرقم المدني'],
      ...NAMES.map((name, index) => [`${index + 1}`, name, '12345678']),
    ];
    const letters = new TextDecoder('windows-1256').decode(
      Uint8Array.from({ length: 256 }, (_, byte) => byte),
    );
    const older = Buffer.from(
      [...rows.map((row) => row.join(';')).join('\r\n')].map((letter) => letters.indexOf(letter)),
    );
    for (const bytes of [await toXlsx(rows), older])
      expect(bodyOf(await read(schoolClass, bytes)).data).toEqual(
        NAMES.map((name, index) => ({ row: index + 4, name, group: '', problem: null })),
      );
    const pasted = formWith(Buffer.from(`1\t${NAMES[0]}\t12345678`), 'list', 'text/plain');
    const reply = await schoolClass.counsellor.api.post(`${schoolClass.path}/list-check?pasted=true`, pasted);
    expect(bodyOf(reply).data).toEqual([{ row: 1, name: NAMES[0], group: '', problem: null }]);
    expect(await schoolClass.send('GET', '/pupils')).toEqual([]);
    expect((await read(schoolClass, Buffer.from('a,b\n1,2'))).body.error.details.explanation).toMatch(
      /No column of names/,
    );
  });

  test('adds two pupils of one name, and nobody the second time', async () => {
    const { send } = await createClass();
    const twice = await Promise.all([1, 2].map(() => send('POST', '/pupils', { names: NAMES })));
    expect(twice.map(({ added }) => added).sort()).toEqual([0, 3]);
    expect(await send('POST', '/pupils', { names: ['عبدالله علي', ...NAMES.slice(0, 2), NAMES[0]] })).toEqual(
      { added: 1, present: 3 },
    );
  });

  test('gives cards that start one empty account each, and whose use shows', async () => {
    const schoolClass = await createClass();
    await schoolClass.send('POST', '/pupils', {
      names: ['Aisha Al Hinai', 'Badr Al Kindi', 'Huda Al Lawati'],
    });
    const [first, second, third] = await printedCodes(schoolClass);
    expect((await check(first)).body.data).toMatchObject({ kind: 'card', pupilName: 'Aisha Al Hinai' });
    expect(tally(await Promise.all([1, 2].map(() => join(joinForm(first)))))).toEqual({ 201: 1, 400: 1 });
    expect(problemOf(await check(first))).toEqual({ code: 'card-used' });

    const { api } = await createUser();
    for (let times = 0; times < 2; times++) bodyOf(await join({ data: { code: second } }, api));
    expect(problemOf(await join({ data: { code: third } }, api))).toEqual({ code: 'card-second' });
    const pupils = await schoolClass.send('GET', '/pupils');
    expect(pupils).toMatchObject([
      { state: 'admitted', byCard: true, cardUntil: null, signInName: expect.stringMatching(/^aisha/) },
      { state: 'admitted', byCard: true, signInName: null },
      { state: 'invited', cardUntil: expect.any(String) },
    ]);

    // A new card is only ever for someone who has no account in the class.
    const all = { pupils: pupils.map(({ documentId }) => documentId) };
    await schoolClass.send('POST', '/cards', all);
    const renewed = await printedCodes(schoolClass);
    expect(renewed).toHaveLength(1);
    await schoolClass.send('DELETE', '/cards', all);
    for (const code of [third, ...renewed])
      expect(problemOf(await check(code))).toEqual({ code: 'code-unknown' });
  });

  test('loses the name of a pupil who came in by the projector instead', async () => {
    const schoolClass = await createClass();
    await schoolClass.send('POST', '/pupils', { names: ['مريم بنت أحمد البلوشية'] });
    await createPupil(schoolClass, { name: 'مريم احمد البلوشيه' });
    expect(await schoolClass.send('GET', '/pupils')).toMatchObject([{ state: 'admitted' }]);
  });
});
