import { ApiClient } from '../../support/api';
import { askAssistant } from '../../support/language-model';

const visitor = new ApiClient();
const ask = (...questions) => askAssistant(visitor, questions.at(-1), { earlier: questions.slice(0, -1) });

describe('a title that the portal lacks', () => {
  test.each([
    ['how to become a cardiac nurse', '/jobs/registered-nurse'],
    ['what does a museum coordinator do', '/jobs/museum-curator'],
    ['ابا اصير ممرض عمليات', '/jobs/registered-nurse'],
    ['مفتش البيئه كيف دوامه', '/jobs/environmental-specialist'],
    ['how do i become a network technician', '/jobs/network-engineer'],
  ])('"%s" gets the nearest, said to be only that', async (question, path) => {
    const { text, links } = await ask(question);
    expect([text, links[0].path]).toEqual([expect.stringMatching(/nearest|أقرب/), path]);
  });

  test.each(['كيف اشتغل مدرب سياقه', 'كيف اوصل اكون حكم كوره'])(
    '"%s" gets no profession that only shares a word with it',
    async (question) => {
      const { by, sources } = await ask(question);
      expect([by, sources]).toEqual(['declined', []]);
    },
  );
});

test.each([
  ['is 75 enough for nursing in khasab', /^I found none that matches “Khasab”/],
  ['is 75 enough for a cybersecurity diploma', /diploma level/],
  [
    'where can i study accounting in the evening',
    /^We do not hold which programmes are taught in the evening/,
  ],
  ['جامعة صحار فيها سكن بنات', /^ليست لدينا بيانات عن السكن/],
  ['تخصص الاحصاء صعب؟', /^لا نقيس الصعوبة/],
  ['is journalism dying', /Journalist is one profession that Media and communication leads to/],
  ['average income data analyst oman', /no pay figures for data analyst/],
  ['قارن لي الطب والاسنان', /• الطب:.*\n• طب الأسنان:/],
  ['علاج طبيعي وعلاج وظيفي نفس الشي', /• .*طبيعي.*\n• .*وظيفي/],
  ['accountant for 8 years want to move into data', /^To move to Data scientist/],
  ['is 82 enough for pharmacy or nursing', /in Nursing.*\nFor Pharmacy, the minimum average is/],
  ['معدلي 90 وابغا معلمه رياضيات', /في «تدريس الرياضيات»/],
  ['انا سنه ثانيه هندسه وابا احول', /^(?!.*خبرة «مهندس).*(?:التحويل|تخصص)/],
  ['ابا شغل من البيت', /^مهن قد تقترب مما ذكرت: مطور مواقع/],
  ['وش يفرق الفني عن المهندس', /^المهندس يصمم/],
  ['وين ادرس قريب الدقم', /يُذكر أنه في محافظة الوسطى/],
  ['engineering with basic math possible?', /Basic Mathematics.* in Engineering/],
  ['وين ادرس هندسه نوويه', /^ليس في البوابة صفحة باسم «هندسه نوويه»/],
  [
    'where can i study marine law',
    /^The portal has no page called “marine law”. The nearest I found is “Law”/,
  ],
  ['معدلي ٨٠ اقدر ادخل ادارة مستشفيات', /^ليس في البوابة صفحة باسم «ادارة مستشفيات»/],
  ['can i study philosophy with 80', /^I did not find “philosophy”/],
  ['نسبتي 85 ادخل علم المحيطات', /^(?!.*الضرائب).*(?:لم أجد|ليس في البوابة)/],
  ['معدلي 80 وابا اي شي غير مسقط', /«خارج محافظة مسقط»/],
  ['is nursing taught in english', /^We do not hold each programme’s language/],
  ['تسويق والا موارد بشريه', /• التسويق.*\n• إدارة الموارد البشرية/],
  ['احب الكمبيوتر بس البرمجه ما تعجبني', /^مهن قد تقترب(?!.*مطور برمجيات)/],
  ['ما مؤسسات التعليم العالي في محافظة الداخلية', /^لدينا بيانات .* في محافظة الداخلية/],
  ['تخصصات طبيه', /من تخصصات «الطب والصحة»: الطب/],
])('"%s" is answered, or told what was not', async (question, text) =>
  expect((await ask(question)).text).toMatch(text),
);

test.each([
  ['مو يسوي مهندس البترول', 'ينفع للبنات؟', /مهندس بترول.*لا نحجب مهنة بسبب الجنس/],
  ['what can i study with 75', 'only diplomas pls', /in diploma level/],
  ['what is an actuary', 'how much does it pay', /^We hold no pay figures for Actuary/],
  ['tell me about dentist job', 'what are the bad sides of it', /^Dentist:/],
  ['كيف اصير صيدلي', 'شي يشبهه بس دراسته اقصر', /^مهن قريبة من «صيدلي»/],
  ['هل أدخل العمارة بمعدل 88', 'وإن كانت رياضياتي أساسية', /الرياضيات الأساسية.*«العمارة»/],
  ['ابا اسوي سيفي انجليزي', 'وبالعربي اقدر', /سير/],
  ['معماري ولا مصمم داخلي', 'من فيهم يحتاج رياضيات اكثر', /^• مهندس معماري.*\n• مصمم داخلي.*$/],
])('after "%s", "%s" keeps the subject', async (first, second, text) =>
  expect((await ask(first, second)).text).toMatch(text),
);
