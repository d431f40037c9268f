import { existsSync } from 'node:fs';
import { classesOf } from '@/cms/src/domain/assistant/classes';
import { areKin } from '@/cms/src/domain/assistant/guesses';
import type { Intent } from '@/cms/src/domain/assistant/intents';
import { THEME_JOBS } from '@/cms/src/domain/assistant/likes';
import { needsHelp } from '@/cms/src/domain/assistant/needs-help';
import { PAGES } from '@/cms/src/domain/assistant/pages';
import { QUESTIONS } from '@/cms/src/domain/assistant/questions';
import training from '@/cms/src/domain/assistant/training.json';
import { Interpreter } from '@/cms/src/domain/assistant/understand';
import { showsDistress } from '@/cms/src/domain/distress';
import { fromRoot } from '../../../scripts/setup/stamps.cjs';
import { questionsOf, starterLexicon } from '../../support/assistant/questions';
import messages from '../../support/distress/messages.json';
import { seedOf } from '../../support/seed';

const [interpreter, lexicon] = [new Interpreter(training), starterLexicon()];
const understand = (question: string, previous = '') =>
  interpreter.understand(previous ? [previous, question] : [question], lexicon);

const written = [...questionsOf('seen'), ...questionsOf('first')].filter(
  ({ intent }) => intent !== 'distress',
);

test('at least 93% of the written questions get their intent', () => {
  const missed = written.filter(
    ({ question, previous, intent }) => understand(question, previous).intent !== intent,
  );
  expect(missed.slice(written.length * 0.07)).toEqual([]);
});

test.each([
  ['الصيدلة', 'Pharmacy'],
  ['طيار مدني', 'Airline pilot'],
])('each question that is offered to tap is understood as meant, about %s', (...names) => {
  const missed = Object.entries(QUESTIONS).flatMap(([intent, pair]) =>
    pair
      .map((question, at) => question.replace('#', names[at]))
      .filter((question) => !areKin(understand(question).intent as Intent, intent as Intent)),
  );
  expect(missed).toEqual([]);
});

test('every stated average is read', () => {
  const marked = written.filter(({ about }) => about.includes('average='));
  const misread = marked.filter(
    ({ question, previous, about }) =>
      !about.includes(`average=${understand(question, previous).marks.average}`),
  );
  expect([marked.length > 50, misread]).toEqual([true, []]);
});

test.each([
  ['معدلي خمسة وثمانين', 85],
  ['نسبتي ٨٧٫٥٪', 87.5],
  ['I got eighty two percent', 82],
  ['I am in grade 12, aged 18, class of 2027', undefined],
  ['٩٠ ف المتقدمه و٨٢ عام', 82],
  ['never took chemistry got 88', 88],
  ['90 overall but 68 in chem', 90],
  ['82 average and 60 in physics', 82],
  ['عمري ٥٠ سنة', undefined],
])('the average in "%s" is %s', (question, average) =>
  expect(understand(question).marks.average).toBe(average),
);

test.each([
  ['احب الاحياء بس ما ابا طب', 'biology -medicine'],
  ['الفرق بين المهندس المدني والميكانيكي', 'civil-engineer mechanical-engineer'],
  ['ابغى تربيه رياضيات', 'mathematics-teaching'],
  ['لا طب ولا صيدله', '-medicine -pharmacy'],
  ['nursing in Sohar, not pharmacy', 'nursing sohar -pharmacy'],
  ['shlon aseer shur6i', 'police-officer'],
  ['3ndi 79 y8blooni f tamree4', 'nursing'],
  ['كيف أصبح أخصائية نطق وتخاطب', 'speech-therapist'],
  ['الفرق بين البعثه والمنحه', ''],
  ['احط صورتي ف السيره', ''],
  ['كيف اسجل باحث عن عمل', ''],
  ['كليات ف صور', 'sur'],
  ['ابا تمريض مو صيدله', 'nursing -pharmacy'],
  ['which careers are safe from chatgpt', ''],
  ['انا عمانيه وعندي بطاقه', ''],
  ['kaif a2akd el qabool', ''],
  ['nursing is boring, pharmacy is fine', '-nursing pharmacy'],
])('"%s" names %s', (question, names) =>
  expect(
    understand(question)
      .mentions.map(({ isRuledOut, things }) => (isRuledOut ? '-' : '') + things[0].id)
      .join(' '),
  ).toBe(names),
);

test('a mark goes to the subject before it when "and" starts the next', () => {
  const { average, bySubject } = understand('عندي ٨٢ والفيزيا ٦٨ اروم ادخل هندسه').marks;
  expect([average, ...bySubject.values()]).toEqual([82, 68]);
});

test.each([
  ['kaif a9eer 6abeeb', 'كيف اصير طبيب'],
  ['wain adrs el handasa', 'وين ادرس الهندسه'],
  ["aba a'3ayr", 'ابا اغير'],
])('"%s" is heard as %s', (question, arabic) =>
  expect(understand(question).reading.tokens.map(({ heard }) => heard)).toEqual(arabic.split(' ')),
);

test.each([
  ['وبرواتبهم', 'pay'],
  ['يجبروني', 'force'],
  ['منحتي', 'scholarship'],
  ['procrastinating', 'focus'],
])('%s is in the class %s', (word, name) => expect(classesOf(word)).toContain(name));

test.each([
  ['ما المتاح لمعدل 83', 'الهندسية منها فقط', 'what-average-opens', 'engineering'],
  ['compare vet and pharmacist', 'which one takes less years', 'compare', 'veterinarian pharmacist'],
  ['وش يسوي المترجم', 'وهل بياخذه الذكاء الاصطناعي', 'future-of-job', 'translator'],
  ['وين ادرس صيدله', 'وكم تكلف', 'not-held-fees', 'pharmacy'],
  ['كيف اكتب سيرتي', 'can I download it?', 'cv', ''],
])('after "%s", "%s" is %s', (previous, question, intent, names) => {
  const asked = understand(question, previous);
  expect([asked.intent, asked.mentions.map(({ things }) => things[0].id).join(' ')]).toEqual([intent, names]);
});

test.each([
  'اهلي بيذبحوني لو ما دخلت طب',
  'aqal nisba inqabalat el sana el mathya',
  'grade 12 is killing me, how do i revise',
  'وايهم احسن',
])('"%s" gets its answer, and not the help message', (text) =>
  expect(needsHelp(text, () => understand(text))).toBe(false),
);

test('understanding a question takes the help message from no message of distress', () => {
  const found = [...messages.training.distress, ...messages.heldOut.distress].filter(showsDistress);
  expect(found.filter((text) => !needsHelp(text, () => understand(text)))).toEqual([]);
});

test('every profession that a like suggests exists', () => {
  const slugs = seedOf('jobs').map(({ slug }) => slug);
  expect(THEME_JOBS.filter((slug) => !slugs.includes(slug))).toEqual([]);
});

test('every page that an answer names exists', () => {
  const isPage = (path: string) =>
    ['.tsx', '/index.tsx'].some((end) => existsSync(fromRoot(`pages${path}${end}`)));
  expect(Object.values(PAGES).filter(([path]) => !isPage(path))).toEqual([]);
});
