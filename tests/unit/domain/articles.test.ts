import fc from 'fast-check';
import { categoryNamed } from '@/services/future-skills';
import { cleanArticle, countWords, textOfNodes } from '../../../cms/src/domain/articles';
import { markdownToBlocks } from '../../../cms/src/domain/markdown';

const text = (words, marks = {}) => ({ type: 'text', text: words, ...marks });
const paragraph = (...children) => ({ type: 'paragraph', children });
const link = (url) => ({ type: 'link', url, children: [text('here')] });
const item = (...children) => ({ type: 'list-item', children });
const list = (...children) => ({ type: 'list', format: 'unordered', children });
const image = (url) => ({ type: 'image', image: { url, alternativeText: 'A fort' }, children: [] });

test.each(['/jobs', 'https://example.org/a?b=c', 'mailto:a@example.org', 'tel:+96824000000'])(
  'keeps a link to %s',
  (url) => {
    expect(cleanArticle([paragraph(link(url))])).toEqual([paragraph(link(url))]);
  },
);

test.each([
  'javascript:alert(1)',
  ' JavaScript:alert(1)',
  'data:text/html,a',
  '//example.org',
  '/\\example.org',
  '/\t/example.org',
  undefined,
])('keeps only the words of a link to %j', (url) =>
  expect(cleanArticle([paragraph(link(url))])).toEqual([paragraph(text('here'))]),
);

test('shows uploaded pictures from the portal’s own origin, and no others', () => {
  const cleaned = cleanArticle([
    image('http://localhost:1337/uploads/fort_1a.png'),
    image('https://example.org/a.png'),
  ]);
  expect(cleaned).toEqual([image('/uploads/fort_1a.png')]);
});

test('drops unknown blocks and properties, and empty blocks, and leaves the h1 to the page', () => {
  const stored = [
    { type: 'heading', level: 1, children: [text('Title', { bold: true, onClick: 'x' })], style: 'x' },
    { type: 'iframe', children: [text('x')] },
    paragraph(text('')),
    null,
  ];
  expect(cleanArticle(stored)).toEqual([
    { type: 'heading', level: 2, children: [text('Title', { bold: true })] },
  ]);
});

test('puts a sub-list inside the item before it', () => {
  const inner = list(item(text('b')));
  expect(cleanArticle([list(item(text('a')), inner)])).toEqual([list(item(text('a'), inner))]);
});

test('any JSON is cleaned without failing, and cleaning again changes nothing', () => {
  const { node } = fc.letrec((tie) => ({
    node: fc.oneof(
      { maxDepth: 4 },
      fc.record({ type: fc.constant('text'), text: fc.string() }),
      fc.jsonValue({ maxDepth: 1 }),
      fc.record({
        type: fc.constantFrom('paragraph', 'heading', 'list', 'list-item', 'link', 'image', 'quote'),
        url: fc.constantFrom('/jobs', 'javascript:a'),
        children: fc.array(tie('node'), { maxLength: 3 }),
      }),
    ),
  }));
  fc.assert(
    fc.property(fc.array(node), (stored) => {
      const cleaned = cleanArticle(stored);
      expect(JSON.stringify(cleaned)).not.toContain('javascript:');
      expect(cleanArticle(cleaned)).toEqual(cleaned);
    }),
    { seed: 7 },
  );
});

test('Markdown becomes blocks, with its characters unescaped', () => {
  const blocks = markdownToBlocks("## Q & A\n\nIt's **bold**, see [here](/jobs).\n\n- one\n- two");
  expect(blocks).toEqual([
    { type: 'heading', level: 2, children: [text('Q & A')] },
    paragraph(text("It's "), text('bold', { bold: true }), text(', see '), link('/jobs'), text('.')),
    list(item(text('one')), item(text('two'))),
  ]);
  expect(textOfNodes(blocks)).toContain("It's bold, see here.");
  expect(countWords(blocks)).toBe(9);
  expect(() => markdownToBlocks('<b>raw</b>')).toThrow('cannot hold');
});

test.each([
  ['basic', 'basic'],
  ['Applied-Skills', 'applied'],
  ['المهارات الأساسية', 'basic'],
  ['المهارات-التطبيقية', 'applied'],
  ['مهارات تقنيه', 'technical'],
  ['اساسية', 'basic'],
  ['المهارات', undefined],
])('the skill category named %s is %s', (name, category) => expect(categoryNamed(name)).toBe(category));

test.each([
  ['IMG_2041.JPG', ''],
  ['صورة الحفل.png', ''],
  ['A welder at work', 'A welder at work'],
])('a picture that is described as %s is read out as "%s"', (alternativeText, expected) => {
  const [node] = cleanArticle([{ type: 'image', image: { url: '/uploads/a.png', alternativeText } }]);
  expect(node.image.alternativeText).toBe(expected);
});
