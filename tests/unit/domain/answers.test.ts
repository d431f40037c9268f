import { EQUIVALENTS } from '@/cms/src/domain/answers/equivalents';
import { Meanings } from '@/cms/src/domain/answers/meanings';
import { Passages } from '@/cms/src/domain/answers/passages';
import { keyOf } from '@/cms/src/domain/answers/vocabulary';
import { Wordings } from '@/cms/src/domain/answers/wordings';
import { PAGES } from '@/cms/src/domain/assistant/pages';
import { splitKeywords } from '@/cms/src/domain/split';
import { foldedWords } from '@shared/fold';
import { seedOf } from '../../support/seed';

const faqs = seedOf('faqs');
const wordings = new Wordings<string>(
  faqs.map(({ slug, ar, en }) => ({
    item: slug,
    wordings: splitKeywords(`${ar.askedAs ?? ''},${en.askedAs ?? ''}`),
    text: `${ar.description} ${en.description}`,
  })),
);
const fitting = (question: string, earlier = '') =>
  wordings
    .fitting({ words: foldedWords(question), earlier: foldedWords(earlier), mayBeLatinArabic: true })
    .map(({ item }) => item);

test.each([
  ['وصورتي احطها بالسيره؟', 'cv-photo'],
  ['بنتي تبا تنسحب من مقعدها', 'withdraw-from-seat'],
  ['kaif a2akid el maq3ad', 'confirm-a-seat'],
  ['mta natijat el farz el thani', 'second-allocation'],
  ['does the scholarshp cover housing', 'what-scholarship-covers'],
])('"%s" is found by its wording, whatever its endings and letters', (question, slug) =>
  expect(fitting(question)[0]).toBe(slug),
);

test('a wording fits the words that mean the same, in either language', () => {
  const one = new Wordings([{ item: 'found', wordings: ['أحذف محادثة'], text: '' }]);
  const count = (question: string) =>
    one.fitting({ words: foldedWords(question), mayBeLatinArabic: true }).length;
  expect(['ابا امسح الدردشه', 'erase my chats', 'amsa7 el chat', 'اطبع المحادثه'].map(count)).toEqual([
    1, 1, 1, 0,
  ]);
});

test('no word has two meanings among the equivalents', () => {
  const keys = EQUIVALENTS.flatMap((words) => [...new Set(foldedWords(words).map(keyOf))]);
  expect(keys.filter((key, at) => keys.indexOf(key) !== at)).toEqual([]);
});

test('a question is nearest to the entry that shares its point, and a subject alone points to none', () => {
  const meanings = new Meanings<string>(
    faqs.map(({ slug, ar, en }) => ({
      item: slug,
      titles: [ar.title, en.title],
      wordings: [ar.askedAs ?? '', en.askedAs ?? ''],
      text: `${ar.description} ${en.description}`,
    })),
  );
  const pointedAt = (question: string) =>
    [...meanings.near({ words: foldedWords(question), mayBeLatinArabic: false })]
      .filter(([, { isPointed }]) => isPointed)
      .sort(([, a], [, b]) => b.ofQuestion + b.ofTitle - a.ofQuestion - a.ofTitle)
      .map(([slug]) => slug);
  expect(pointedAt('كيف اقدم تظلم')[0]).toBe('appeal');
  expect(pointedAt('ابا سيرة')).toEqual([]);
});

test('no starter answer gives a path through the menu, which changes', () =>
  expect(
    faqs.filter(({ ar, en }) =>
      /under Tools|account menu|قائمة (الأدوات|حسابك)/.test(ar.description + en.description),
    ),
  ).toEqual([]));

test('a wording does not fit its own denial', () => {
  expect(fitting('طلع لي عرض')).toContain('confirm-a-seat');
  expect(fitting('ما طلع لي عرض')).not.toContain('confirm-a-seat');
});

test('a "not" belongs to the words beside it', () => {
  expect(fitting('الهندسه مب للبنات')).toContain('what-people-say');
  expect(fitting('ينفع للبنات', 'مو يسوي مهندس البترول')).not.toContain('what-people-say');
});

test('a follow-up may complete the earlier question, but is not answered by it alone', () => {
  expect(fitting('واذا ما طلع لي شي', 'متى الفرز التجريبي')[0]).toBe('nothing-in-trial');
  expect(fitting('زين', 'متى الفرز التجريبي')).toEqual([]);
});

test('a passage answers only a question whose unusual words it holds', () => {
  const passages = new Passages(
    ['Bring a calculator to the exam.', 'Sleep well before the exam.', 'Eat breakfast.'].map((text) => ({
      text,
    })),
  );
  const answer = (question: string, ...unusual: string[]) =>
    passages.answering(question, unusual, () => true)?.text;
  expect(answer('calculators in exams?', 'calculators')).toMatch(/^Bring/);
  expect(answer('dictionary or atlas in the exam?', 'dictionary', 'atlas')).toBeUndefined();
});

test('every link of a starter answer leads somewhere, and the assistant cuts none short', () => {
  const lists = {
    blogs: '/resources/blogpost',
    documents: '/resources/documents',
    courses: '/training',
    jobs: '/jobs',
  };
  const paths = [
    ...Object.values(PAGES).map(([path]) => path),
    ...Object.entries(lists).flatMap(([kind, list]) => seedOf(kind).map(({ slug }) => `${list}/${slug}`)),
  ];
  expect(
    faqs.flatMap(({ pages = [] }) => pages).filter((path) => !paths.includes(path.split('?')[0])),
  ).toEqual([]);
  expect(faqs.filter(({ ar, en }) => Math.max(ar.description.length, en.description.length) > 420)).toEqual(
    [],
  );
  expect(new Set(faqs.map(({ slug }) => slug)).size).toBe(faqs.length);
});
