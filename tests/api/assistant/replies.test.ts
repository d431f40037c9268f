import { ApiClient, bodyOf } from '../../support/api';
import { askAssistant } from '../../support/language-model';

const visitor = new ApiClient();
const pathsOf = ({ links }) => links.map(({ path }) => decodeURIComponent(path));

test.each([
  ['احط صورتي ف السيفي ولا لا', 'cv-photo', '/cv'],
  ['kef a2akkd el qabool', 'confirm-a-seat', '/resources/blogpost/accepting-an-offer'],
  [
    'what if they ask expected salary in interview',
    'expected-salary',
    '/resources/blogpost/your-first-interview',
  ],
  ['هل يجوز تغيير التخصص بعد الحصول على البعثة', 'change-on-scholarship', '/resources/blogpost/scholarships'],
  ['رمز الصف ما يشتغل', 'join-class', '/classes/join'],
  ['هل بياناتي سرية', 'who-sees-my-data', '/privacy-policy'],
  ['What does my interest result mean?', 'read-my-result', '/user-profile'],
  ['كيف اقدم تظلم', 'appeal', '/resources/blogpost/no-seat'],
  ['how do i report a mistake on a page', 'report-a-mistake', '/contact-us'],
  ['كيف أتواصل مع الدعم الفني', 'contact-the-team', '/contact-us'],
  ['can i study part time while working', 'study-while-working', '/academic-profile/institutions'],
])('"%s" gets its own answer, under the question that it answers', async (question, slug, first) => {
  const answer = await askAssistant(visitor, question);
  const { title, description } = bodyOf(await visitor.get(`/api/faqs/${slug}?locale=${answer.lang}`)).data;
  expect(answer.text.slice(1)).toMatch(new RegExp(`^${title.slice(0, 10)}`));
  expect(answer.text).toContain(description);
  expect(pathsOf(answer)[0]).toBe(first);
});

test.each([
  ['كيف أستعد لمقابلة العمل', /^اقرأ عن الجهة/],
  ['ما جاني قبول وش البدايل', /^هذا صعب/],
  ['is 69 enough for accounting', /^Your average is enough to apply/],
  ['I got 60, can I study medicine?', /^Unfortunately that is not enough/],
  ['is there an interview for dentistry admission requirements', /An interview is a condition of \d/],
  ['do i need physics to become a lawyer', /^Physics is not required/],
  ['where can i study instrumentation', /programmes in Instrumentation and/],
  ['thanks a lot', /^You are welcome, and good luck/],
])('"%s" is answered as it was asked', async (question, start) =>
  expect((await askAssistant(visitor, question)).text).toMatch(start),
);

test('a doubtful match is offered to tap beside the general answer, and is not stated', async () => {
  const answer = await askAssistant(visitor, 'كيف اعرف ان فكرتي بتنجح');
  expect(answer.text).toMatch(/^اختبر فكرتك/);
  const tapped = await askAssistant(visitor, answer.choices[0].question);
  expect(tapped.text).toMatch(/^«كيف أجد فكرة مشروع؟»/);
});

test.each(['جامعة البريمي خاصه ولا حكوميه', 'wain aqadm 3la shghl', 'ابا اعرف نقاط قوتي قبل لا اختار'])(
  '"%s" gets no entry that only shares its words',
  async (question) => expect((await askAssistant(visitor, question)).text).not.toMatch(/^«|أقرب سؤال منشور/),
);

test('public institutions, when asked for, are all that is counted and linked', async () => {
  const answer = await askAssistant(visitor, 'ما الكليات الحكومية التي تقبل معدل 72');
  expect([answer.text, pathsOf(answer)[0]]).toEqual([
    expect.stringContaining('«المؤسسات الحكومية»'),
    '/study-plan?average=72&track=public',
  ]);
});

test('the FAQ lists one group at a time, and an answer names its sources', async () => {
  const { data } = bodyOf(await visitor.get('/api/faqs?group=job-loss'));
  expect([...new Set(data.map(({ group }) => group))]).toEqual(['job-loss']);
  expect(bodyOf(await visitor.get('/api/faqs/appeal')).data.sources).toEqual([
    expect.stringContaining('heac.gov.om'),
  ]);
});
