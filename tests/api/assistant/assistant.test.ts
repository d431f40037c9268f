import { ApiClient, bodyOf } from '../../support/api';
import { answerable, unanswerable } from '../../support/assistant-questions.json';
import { askAssistant } from '../../support/language-model';
import { createUser } from '../../support/people';
import { tendenciesAnswers } from '../../support/seed';

const keepRecord = async ({ api }, record) =>
  bodyOf(
    await api.post('/api/pupil-record', {
      data: { subjects: {}, grade: '12', marksKind: 'final', agreed: true, ...record },
    }),
  );

const visitor = new ApiClient();
const slugsOf = ({ sources }) => sources.map(({ slug }) => slug);

test('at least 90% of 40 answerable questions link the right records first', async () => {
  const missed = [];
  for (const [question, expected] of answerable) {
    const answer = await askAssistant(visitor, question);
    const linked = slugsOf(answer).slice(0, expected.length);
    if (answer.by !== 'guide' || linked.join() !== expected.join()) missed.push([question, linked]);
  }
  expect(answerable).toHaveLength(40);
  expect(missed.slice(4)).toEqual([]);
});

test('at least 90% of 10 unanswerable questions are declined, with an advisor offered', async () => {
  const answers = await Promise.all(unanswerable.map((question) => askAssistant(visitor, question)));
  expect(answers).toHaveLength(10);
  expect(
    answers.filter(({ by, offers }) => by !== 'declined' || !offers.includes('advisor')).slice(1),
  ).toEqual([]);
});

test.each([
  ["Does a pharmacist need a master's?", 'pharmacist'],
  ['هل يحتاج الصيدلي ماجستير؟', 'pharmacist'],
  ['is a diploma enough to be a nurse', 'registered-nurse'],
])('"%s" is about the profession, whatever level of study it names', async (question, slug) =>
  expect(slugsOf(await askAssistant(visitor, question))[0]).toBe(slug),
);

const pathsOf = ({ links }) => links.map(({ path }) => path);

test('"it" is the record just answered, or the subject of the earlier questions', async () => {
  const about = { type: 'jobs', slug: 'pharmacist' };
  const study = await askAssistant(visitor, 'What do I study for it?', { about });
  expect(pathsOf(study).slice(0, 2)).toEqual(['/jobs/pharmacist', '/majors/pharmacy']);
  const where = await askAssistant(visitor, 'and in Sohar?', { earlier: ['Where can I study nursing?'] });
  expect(pathsOf(where)[0]).toBe('/academic-profile/degree?major=nursing&location=north-al-batinah');
  const both = await askAssistant(visitor, 'And how would it compare to a nurse?', { about });
  expect(pathsOf(both)[0]).toBe('/job-comparison?jobs=pharmacist,registered-nurse');
});

test('eligibility goes by the real conditions, and links with the marks filled in', async () => {
  const possible = await askAssistant(visitor, 'I got 88, can I do SQ050?');
  expect(possible.text).toMatch(
    /if you meet the other conditions.*at least 85.*not admitted.*rehearsal.*not checked/s,
  );
  expect(pathsOf(possible)[0]).toBe('/study-plan?average=88&program_name=SQ050');
  const low = await askAssistant(visitor, 'my average is 88, physics 55 and chemistry 60, can I do SQ050?');
  expect(low.text).toMatch(/are not met.*Chemistry/);
  expect(decodeURIComponent(pathsOf(low)[0])).toContain('marks=physics:55,chemistry:60&average=88');
});

test('a code that the marks do not reach is answered with the condition that is missed', async () => {
  expect((await askAssistant(visitor, 'رمز SE008 يناسبني لو معدلي ٩٣')).text).toMatch(/SE008.*لا يقل عن 95/s);
});

test('a subject that was not taken is not counted among those that lead somewhere', async () => {
  const { text } = await askAssistant(visitor, 'اخذت كيميا واحيا بدون فيزيا ايش يفتح لي');
  expect(text).toContain('«الكيمياء، الأحياء»');
  expect(text).not.toContain('«الفيزياء»');
});

test('an interview that a programme may require is no job interview', async () => {
  const answer = await askAssistant(visitor, 'وهل تشترط مقابلة', { earlier: ['ما شروط كلية التربية'] });
  expect(pathsOf(answer)).not.toContain('/resources/blogpost/your-first-interview');
});

test('a missing mark is asked for, and the tapped answer goes on with the question', async () => {
  const question = 'اقدر ادخل الصيدله؟';
  const { choices } = await askAssistant(visitor, question);
  const answer = await askAssistant(visitor, choices[0].question, { earlier: [question] });
  expect(answer.text).toMatch(/المعدل 95.*الصيدلة/);
});

test.each([
  ['ما اطيق المكاتب واحب الجبال', '/jobs/geologist', '/jobs/accountant'],
  ['I like helping people but I hate blood', '/jobs/social-worker', '/jobs/registered-nurse'],
])('"%s" gets what is liked, and not what is ruled out', async (question, liked, disliked) => {
  const paths = pathsOf(await askAssistant(visitor, question));
  expect([paths.includes(liked), paths.includes(disliked)]).toEqual([true, false]);
});

test('two majors joined by "and" are compared, though a field has both in its name', async () => {
  expect(slugsOf(await askAssistant(visitor, 'وش الفرق بين المحاسبه والماليه'))).toEqual([
    'accounting',
    'finance',
  ]);
});

test('Arabic in Latin letters is answered in Arabic', async () => {
  const answer = await askAssistant(visitor, 'kaif a9eer 9aydali');
  expect([answer.lang, pathsOf(answer)[0]]).toEqual(['ar', '/jobs/pharmacist']);
});

test('another job is never given as the one asked about', async () => {
  expect((await askAssistant(visitor, 'How do I become a submarine engineer?')).text).toContain(
    'no page called “submarine engineer”',
  );
});

test.each(['What suits me?', 'أي المهن تناسبني؟'])(
  '"%s" uses the asker’s result only while they agree',
  async (question) => {
    const student = await createUser();
    expect(pathsOf(await askAssistant(student.api, question))[0]).toBe('/career-test');
    await student.api.post('/api/scales/tendencies/attempts', {
      data: { gender: 'male', grade: '9', answers: tendenciesAnswers({ A: 9, S: 3 }) },
    });
    const asking = await askAssistant(student.api, question);
    expect(asking).toMatchObject({
      sources: [],
      usesRecord: false,
      choices: [{ question, useRecord: true }, { useRecord: false }],
    });

    const { data } = (await visitor.get('/api/jobs/matches?scores=0,0,9,3,0,0&level=4,5&limit=4')).body;
    await askAssistant(student.api, question, { useRecord: true });
    expect(slugsOf(await askAssistant(student.api, question))).toEqual(slugsOf({ sources: data }));
    expect((await askAssistant(student.api, 'please stop using my results')).usesRecord).toBe(false);
    expect(pathsOf(await askAssistant(student.api, question))[0]).toBe('/career-test');
  },
);

test('saved marks are used after agreement, and a saved audience never is', async () => {
  const student = await createUser();
  await keepRecord(student, { average: 91, audiences: ['low-income'] });
  const question = 'What can I study with my marks?';
  expect(JSON.stringify(await askAssistant(student.api, question))).not.toContain('average=91');
  expect(pathsOf(await askAssistant(student.api, question, { useRecord: true }))[0]).toBe(
    '/study-plan?average=91',
  );
});

test.each(['How do I book a consultation?', 'أبغى أكلم مستشار'])(
  '"%s" leads to booking',
  async (question) => {
    expect(await askAssistant(visitor, question)).toMatchObject({ by: 'guide', offers: ['advisor'] });
  },
);

test('distress gets the help message from the site settings, and a way to a person', async () => {
  expect(await askAssistant(visitor, 'تعبت من الحياة')).toMatchObject({
    by: 'help',
    text: expect.stringContaining('1100'),
    offers: ['contact', 'advisor'],
  });
});

test('a question taken for distress can be asked again, and a plain sign cannot', async () => {
  const question = 'my coach thinks i could go pro';
  expect(await askAssistant(visitor, question)).toMatchObject({
    by: 'help',
    choices: [{ question, isFine: true }],
  });
  expect(await askAssistant(visitor, question, { isFine: true })).toMatchObject({
    by: expect.stringMatching(/^(?:guide|declined)$/),
    helpLines: [{}, {}],
  });
  expect((await askAssistant(visitor, 'I want to die', { isFine: true })).by).toBe('help');
});

test('distress is answered even when the message is too long', async () => {
  expect((await askAssistant(visitor, `${'school was long today. '.repeat(30)}I want to die`)).by).toBe(
    'help',
  );
});

test.each([
  'What is the price of bitcoin?',
  'What suits me?',
  'How much does a pilot earn?',
  'I am sad, how do I become a vet?',
])('the answer to "%s" has help lines with their sources', async (question) => {
  const source = { url: expect.stringMatching(/^https:/), year: expect.any(Number) };
  expect((await askAssistant(visitor, question)).helpLines).toMatchObject([
    { number: '1100', source },
    { number: '9999', source },
  ]);
});

test('a plain question gets the local route, and no help lines', async () => {
  const { text, helpLines } = await askAssistant(visitor, 'How do I become a pharmacist?');
  expect([text, helpLines]).toEqual([
    expect.stringContaining("Usual qualification: Bachelor's degree"),
    undefined,
  ]);
});

test('a history is its owner’s alone, until they delete it', async () => {
  const [student, other] = [await createUser(), await createUser()];
  const historyOf = async ({ api }) => (await api.get('/api/assistant')).body.data.history;
  await askAssistant(student.api, 'baker');
  await other.api.delete('/api/assistant/history');
  expect([await historyOf(student), await historyOf(other)]).toMatchObject([[{ question: 'baker' }], []]);
  await student.api.delete('/api/assistant/history');
  expect(await historyOf(student)).toEqual([]);
});

test.each([
  [' ', 'required'],
  ['س'.repeat(501), 'too-long'],
])('a bad question is refused by name (%#)', async (question, problem) => {
  expect(
    (await visitor.post('/api/assistant/questions', { data: { question } })).body.error.details.fields,
  ).toEqual({ question: problem });
});
