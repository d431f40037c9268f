import type { ListRow } from '../shared/classes';
import { toLatinDigits } from '../shared/digits';
import { textLine } from '../shared/field-rules';
import { fold, foldedWords, nameWords } from '../shared/fold';
import { MAX_LENGTH } from '../shared/limits';
import { nameKey } from '../shared/pupil-names';
import { SheetFault } from './sheets/problems';

/** Words that a heading may have or lack, as in "اسم الطالب/ة رباعيًا" or "Student's name (Arabic)". */
const FILLER = new Set(
  nameWords(
    'الطالب الطالبة الطلاب الطلبة الطالبات التلميذ ة بالعربية بالعربي العربي باللغة العربية بالإنجليزية بالإنجليزي الإنجليزي الإنجليزية student students pupil pupils of the in arabic english ar en',
  ),
);

const keyOf = (heading: string): string => {
  const words = nameWords(heading.replace(/([a-z])([A-Z])/g, '$1 $2'));
  const kept = words.filter((word) => !FILLER.has(word));
  return (kept.length > 0 ? kept : words).join('');
};

/** The parts of a name are in the order in which they are said. */
// prettier-ignore
const HEADINGS = {
  whole: 'الاسم|الأسماء|الاسم الكامل|الاسم كاملا|الاسم بالكامل|الاسم الثلاثي|الاسم الرباعي|الاسم ثلاثيا|الاسم رباعيا|الاسم الثلاثي والقبيلة|الاسم الرباعي والقبيلة|الاسم والقبيلة|الطالب|الطالبة|الطالب/ة|name|names|full name|student|pupil',
  first: 'الاسم الأول|first name|given name|forename',
  father: 'اسم الأب|الأب|الاسم الثاني|father|father name|fathers name|second name|middle name',
  grandfather: 'اسم الجد|الجد|الاسم الثالث|grandfather|grandfather name|grandfathers name|third name',
  fourth: 'الاسم الرابع|fourth name',
  family: 'القبيلة|اسم القبيلة|العائلة|اسم العائلة|اللقب|الاسم الأخير|القبيلة/العائلة|العائلة/القبيلة|last name|family name|surname|tribe',
  serial: 'م|ت|الرقم|مسلسل|الرقم المسلسل|التسلسل|الرقم التسلسلي|no|sn|serial|number',
};

type Column = keyof typeof HEADINGS;

const COLUMNS = new Map(
  Object.entries(HEADINGS).flatMap(([column, all]) =>
    all.split('|').map((heading) => [keyOf(heading), column as Column]),
  ),
);
const LATER_PARTS: Column[] = ['father', 'grandfather', 'fourth', 'family'];
// Not headings to find the table by: the title above a list often has these words in cells of their own.
const GROUPS = new Set(
  'الصف|الشعبة|الفصل|الصف والشعبة|الصف/الشعبة|grade|class|section'.split('|').map(keyOf),
);
const FOOTERS = new Set(
  foldedWords(
    'المجموع مجموع الإجمالي إجمالي العدد عدد توقيع التوقيع مدير مديرة يعتمد ملاحظة ملاحظات صفحة total count signature note notes page',
  ),
);

export function readListHeading(text: string): { field: Column } | undefined {
  const field = COLUMNS.get(keyOf(text));
  return field && { field };
}

const LONG_NUMBER = /(?:\+968 ?)?\(?[\d٠-٩۰-۹]{6,}\)?/g;

const line = textLine().defined();

/** Letter shapes from a PDF become letters. A serial number or bullet, a civil or phone number and a dash for "none" go. */
const cleaned = (cell = ''): string =>
  line
    .cast(cell.normalize('NFKC').replaceAll('ـ', '').replace(LONG_NUMBER, ' '))
    .replace(/^[-–•*·]\s*(?=\p{L})|(?<=\p{L})[ ,،;؛-]{1,6}$/gu, '')
    .replace(/^\(?[\d٠-٩۰-۹]+\s*[-.)/–]?\s*(?=\p{L})/u, '')
    .replace(/^[-–—.]+$/, '');

function problemOf(name: string): ListRow['problem'] {
  if (!/\p{L}/u.test(name) || /[:\uFFFD?]|^#/.test(name) || FOOTERS.has(foldedWords(name)[0] ?? ''))
    return 'not-a-name';
  return name.length > MAX_LENGTH.name ? 'too-long' : null;
}

/** The columns that make up each name of a row. A printed list may have two names side by side, under one heading. */
function nameColumns(header: string[]): number[][] {
  const fields = header.map((text) => readListHeading(text)?.field);
  const [whole, first] = [fields.indexOf('whole'), fields.indexOf('first')];
  const later = LATER_PARTS.map((part) => fields.indexOf(part)).filter((column) => column >= 0);
  if (whole < 0 && first < 0) throw new SheetFault('no-name-column');
  if (whole < 0) return [[first, ...later]];
  const repeats = header.flatMap((text, column) => (text.trim() === header[whole]?.trim() ? [column] : []));
  return first >= 0 || repeats.length > 1 ? repeats.map((column) => [column]) : [[whole, ...later]];
}

/** Under "الاسم" may stand the first name alone, or a chain that has the other columns' names in it already. */
function joined([start = '', ...parts]: string[]): string {
  const rest = nameKey(start.split(' ').slice(1).join(' '));
  const isChain = start.split(' ').length > 2;
  return [start, ...parts.filter((part) => !isChain || !rest.includes(nameKey(part.split(' ')[0] ?? '')))]
    .filter(Boolean)
    .join(' ');
}

interface Sheet {
  header: string[];
  rows: { number: number; cells: string[]; hidden?: boolean }[];
}

/** Every row that has anything for a name, with the reason if it is not a pupil's. */
export function pupilsInSheet({ header, rows }: Sheet): ListRow[] {
  const groups = header.flatMap((text, column) => (GROUPS.has(keyOf(text)) ? [column] : []));
  return nameColumns(header).flatMap((columns) =>
    rows.flatMap(({ number, cells, hidden }): ListRow[] => {
      const name = joined(columns.map((column) => cleaned(cells[column])));
      if (!name) return [];
      const group = groups
        .map((column) => toLatinDigits(line.cast(cells[column] ?? '')))
        .filter(Boolean)
        .join(' / ');
      const problem = hidden ? 'hidden' : readListHeading(name) ? 'not-a-name' : problemOf(name);
      return [
        {
          row: number,
          name: name.slice(0, 2 * MAX_LENGTH.name),
          group: group.slice(0, MAX_LENGTH.name),
          problem,
        },
      ];
    }),
  );
}

/** What a school's table has beside a name, in letters alone. */
const BESIDE_A_NAME = new Set(
  'ذكر|أنثى|عماني|عمانية|غير عماني|غير عمانية|منقول|منقولة|مستجد|مستجدة|باق|باقية|العاشر|الحادي عشر|الثاني عشر|male|female|omani'
    .split('|')
    .map(fold),
);

const mayBeName = (cell: string): boolean =>
  /^\p{L}[^\p{N}@]+$/u.test(cell) && !BESIDE_A_NAME.has(fold(cell));

/** The first cells in a row that may be a name. A long one after the first is the guardian's. */
function nameAmong(cells: string[]): string {
  const texts = cells.map(cleaned).filter(Boolean);
  const start = texts.findIndex(mayBeName);
  if (start < 0) return texts.join(' ');
  const isPart = (text: string): boolean => mayBeName(text) && text.split(' ').length <= 3;
  const end = texts.findIndex((text, at) => at > start && !isPart(text));
  return joined(texts.slice(start, end < 0 ? undefined : end));
}

/** Typed names, or rows that were copied from a spreadsheet without its header. */
export const pupilsInLines = (lines: string[]): ListRow[] =>
  pupilsInSheet({
    header: ['name'],
    rows: lines.map((text, at) => ({ number: at + 1, cells: [nameAmong(text.split('\t'))] })),
  });
