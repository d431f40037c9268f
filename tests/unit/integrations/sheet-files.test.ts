import { headingReader } from '@/cms/src/domain/sheets/headers';
import { readSheetFile } from '@/cms/src/integrations/files/sheet-reader';
import { workbookOf } from '../../support/workbooks';

const readHeading = headingReader([
  { name: 'code', translated: false, labels: { ar: 'الرمز', en: 'Code' } },
  { name: 'title', translated: true, labels: { ar: 'العنوان', en: 'Title' } },
  { name: 'major', translated: true, labels: { ar: 'التخصص', en: 'Major' } },
]);
const HEADER = ['Code', 'Title'];
const TABLE = [HEADER, ['A1', 'First']];

const read = (file: Buffer | string) => readSheetFile(Buffer.from(file), readHeading);
const refusalOf = (file) =>
  read(file).then(
    () => 'accepted',
    (fault) => fault.explain('en'),
  );
const shared = (index: number) => ({ type: 's', xml: `<v>${index}</v>` });

describe('a small file that holds too much', () => {
  const farDown = Object.assign([...TABLE], { 1_048_575: [{ at: 'XFD1048576', xml: '<v>1</v>' }] });
  const repeating = [HEADER, ...Array(2000).fill(['A', shared(0)])];

  function lyingAboutItsSize() {
    const bytes = workbookOf([{ rows: TABLE }], { strings: '<si/>'.repeat(100_000) });
    // The unpacked size in the archive's directory, whose record starts 46 bytes before the name.
    bytes.writeUInt32LE(100, bytes.lastIndexOf('xl/sharedStrings.xml') - 46 + 24);
    return bytes;
  }
  function declaring(size: number) {
    const bytes = workbookOf([{ rows: TABLE }]);
    bytes.writeUInt32LE(size, bytes.lastIndexOf('xl/sharedStrings.xml') - 46 + 24);
    return bytes;
  }

  test.each([
    ['a far cell', () => workbookOf([{ rows: farDown }]), 'Cell XFD1048576'],
    [
      'a cell far down',
      () => workbookOf([{ rows: Object.assign([...TABLE], { 999_999: ['x'] }) }]),
      'Cell A1000000',
    ],
    ['a gigabyte unpacked', () => declaring(2 ** 30), 'far more than its size'],
    ['more than it declares', lyingAboutItsSize, 'too many bytes'],
    [
      'one long text in every row',
      () => workbookOf([{ rows: repeating }], { strings: `<si><t>${'x'.repeat(90_000)}</t></si>` }),
      'far more than its size',
    ],
    ['a text without end', () => workbookOf([{ rows: [HEADER, ['A', 'x'.repeat(3e6)]] }]), 'far more'],
    ['a long cell', () => `Code,Title\nA,${'x'.repeat(100_001)}`, 'Cell B2 is longer'],
    [
      'nesting without end',
      () => workbookOf([{ rows: TABLE }], { strings: '<si>'.repeat(1000) }),
      'far more',
    ],
    [
      'merges over each other',
      () => workbookOf([{ rows: repeating, merges: Array(50).fill('A2:XFD1048576') }], { strings: '<si/>' }),
      'far more',
    ],
    ['a very wide line', () => `Code,Title\nA,B${',x'.repeat(20_000)}`, 'Row 2 has more than 256 columns'],
  ])('is refused for %s', async (_, make, cause) => {
    expect(await refusalOf(make())).toContain(cause);
  });

  test.each([
    ['a merge to the last cell', () => workbookOf([{ rows: TABLE, merges: ['B2:XFD1048576'] }])],
    ['empty columns to the last one', () => TABLE.map((cells) => cells + ','.repeat(16_382)).join('\n')],
  ])('is not one with %s', async (_, make) => {
    expect((await read(make())).rows.map(({ cells }) => cells.filter(Boolean))).toEqual([TABLE[1]]);
  });
});

test.each(
  [
    [{ xml: '<v>0.875</v>' }, '0.0%', '87.5%'],
    [{ xml: '<v>0.57</v>' }, '0%', '57%'],
    [{ xml: '<v>87.5</v>' }, '0.0"%"', '87.5'],
    [{ xml: '<v>412</v>' }, '0000', '0412'],
    [{ xml: '<v>1120.1</v>' }, '0.00', '1120.10'],
    [{ xml: '<v>87.46</v>' }, '0.0', '87.46'],
    [{ xml: '<v>1234567890123450000</v>' }, 'General', '1.23456789012345e+18'],
    [{ xml: '<v>46458</v>' }, 'd-mmm', '2027-03-12', 'date'],
    [{ xml: '<f>70+5</f><v>75</v>' }, 'General', '75'],
    [{ xml: '<f>1-1</f><v>0</v>' }, 'General', '0'],
    [{ xml: '<f>70+5</f><v/>' }, 'General', '=', 'no-result'],
    [{ xml: '<f t="shared" si="0"/>' }, 'General', '=', 'no-result'],
    [{ xml: '<f>""</f><v></v>', type: 'str' }, 'General', undefined],
    [{ xml: '<f>1/0</f><v>#DIV/0!</v>', type: 'e' }, 'General', '#DIV/0!', 'error'],
    [
      { xml: '<is><r><t>R&amp;</t></r><r><t>D_x000A_2</t></r><rPh><t>x</t></rPh></is>', type: 'inlineStr' },
      '@',
      'R&D\n2',
    ],
  ].map(([cell, format, text, mark]) => ({ cell, format, text, mark })),
)('$cell.xml in the format $format is $text', async ({ cell, format, text, mark }) => {
  const file = workbookOf([{ rows: [HEADER, ['A', { ...cell, style: 1 }]] }], { formats: [format] });
  const [row] = (await read(file)).rows;
  expect([row.cells[1], row.marks?.[1]]).toEqual([text, mark]);
});

test('the 0 that a script gives its formulas is no result', async () => {
  const rows = [HEADER, ['A', { xml: '<f>70+5</f><v>0</v>' }]];
  const table = await read(workbookOf([{ rows }], { settings: '<calcPr fullCalcOnLoad="1"/>' }));
  expect(table.rows[0].marks).toEqual({ 1: 'no-result' });
});

describe('worksheets', () => {
  const wider = [
    [...HEADER, 'Major'],
    ['A1', 'Old', 'Law'],
  ];

  test('that are left out are named', async () => {
    const sheets = [
      { name: 'Old', hidden: true, rows: wider },
      { name: 'Notes', rows: [['Title'], ['What to write there']] },
      { name: 'New', rows: TABLE },
      { name: 'Blank', rows: [] },
    ];
    expect(await read(workbookOf(sheets))).toMatchObject({
      worksheet: 'New',
      ignoredWorksheets: ['Old', 'Notes'],
      rows: [{ cells: TABLE[1] }],
    });
  });

  test.each([
    [
      [
        { name: 'A', rows: wider },
        { name: 'B', rows: TABLE },
      ],
      'could be meant: A, B',
    ],
    [[{ name: 'Old', hidden: true, rows: TABLE }, { rows: [['Hello']] }], 'hidden ones are not read: Old'],
  ])('are never guessed between (%#)', async (sheets, cause) => {
    expect(await refusalOf(workbookOf(sheets))).toContain(cause);
  });
});

describe('a header of several rows', () => {
  const DATA = ['A1', 'أول', 'First'];

  test.each([
    [
      'merged',
      workbookOf([
        { rows: [['الرمز', 'العنوان'], ['', 'عربي', 'إنجليزي'], DATA], merges: ['A1:A2', 'B1:C1'] },
      ]),
    ],
    ['saved as CSV', `Code,Title,\n,Arabic,English\n${DATA}`],
    ['with the languages on top', `,Arabic,English\nCode,Title,Title\n${DATA}`],
    ['with the code on top too', `Code,Arabic,English\n,Title,Title\n${DATA}`],
    ['once in each language', `الرمز,العنوان (عربي),العنوان (إنجليزي)\ncode,title_ar,title_en\n${DATA}`],
    ['under a title and a group', `Programmes\n,Names,\nCode,Title,\n,Arabic,English\n${DATA}`],
    ['pasted twice', `Code,Title,\n,Arabic,English\n${DATA}\nCode,Title,\n,Arabic,English`],
  ])('%s is read as one', async (_, file) => {
    const { header, rows } = await read(file);
    expect(header.map(readHeading).map(({ field, locale }) => [field.name, locale].join())).toEqual([
      'code,',
      'title,ar',
      'title,en',
    ]);
    expect(rows).toMatchObject([{ cells: DATA }]);
  });

  test('is not seen in an entry that is called after a language', async () => {
    expect((await read('Code,Title\nEN,English')).rows).toHaveLength(1);
  });

  test.each([
    ['Code,Title\n,عربي\nA1,أول', '"عربي" in row 2 may be a second row'],
    ['Code,Title\nA1,First\nTitle,Code\nSecond,A2', 'Rows 1 and 3 are two different headers'],
    ['Code,Title\nA1,First\n\nCode,Title,Major\nA2,Second,Law', 'Rows 4 and 1 are two different headers'],
  ])('that is in doubt is refused by name (%#)', async (file, cause) => {
    expect(await refusalOf(file)).toContain(cause);
  });
});

test.each([
  ['XLS, or a password', Buffer.from('d0cf11e0a1b11ae10000', 'hex'), 'has a password'],
  ['a web page', '\uFEFF<html><table><tr><td>Code</td></tr></table></html>', 'web page'],
  ['Arabic saved on an English Windows', '?????,???????\nA1,?????', 'letters were lost'],
  ['UTF-8 opened as Windows-1252', Buffer.from('الرمز,العنوان\nA,B').toString('latin1'), 'letters were lost'],
  ['Windows-1256 opened as 1252', 'ÇáÑãÒ,ÇáÚäæÇä\nA,B', 'letters were lost'],
])('names the cause for %s', async (_, file, cause) => {
  expect(await refusalOf(file)).toContain(cause);
});

test('reads UTF-16 in either byte order', async () => {
  const saved = () => Buffer.from('\uFEFFالرمز\tالعنوان\r\nA1\tأول', 'utf16le');
  for (const bytes of [saved(), saved().swap16()])
    expect((await read(bytes)).rows[0].cells).toEqual(['A1', 'أول']);
});
