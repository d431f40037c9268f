import { inLocale, type Locale, type Pair } from '../../shared/locales';

/** `{value}` is what the cell holds, and `{detail}` is particular to the reason. */
// prettier-ignore
const REASONS = {
  'too-large': ['الملف أكبر من 8 ميغابايت. قسّمه إلى ملفات أصغر.', 'The file is larger than 8 MB. Split it into smaller ones.'],
  'too-many-rows': ['الملف أكبر من الحد، وهو 20,000 صف. قسّمه إلى ملفات أصغر.', 'The file is past the limit of 20,000 rows. Split it into smaller ones.'],
  'too-much': ['محتوى الملف أكبر بكثير مما يبدو من حجمه. انسخ الجدول وحده إلى ملف جديد، أو قسّمه.', 'The file holds far more than its size suggests. Copy the table alone into a new file, or split it.'],
  'far-cell': ['في الخلية {value} قيمة بعيدة جدًا عن الجدول. احذفها ثم احفظ الملف.', 'Cell {value} holds a value far outside the table. Delete it, then save the file.'],
  'long-cell': ['عدد حروف الخلية {value} أكبر من الحد، وهو {detail}.', 'Cell {value} is longer than {detail} characters.'],
  'too-wide': ['عدد أعمدة الصف {value} أكبر من الحد، وهو {detail}.', 'Row {value} has more than {detail} columns.'],
  'not-utf-8': ['الملف ليس XLSX ولا CSV بترميز UTF-8. في Excel اختر «حفظ باسم» ثم «CSV UTF-8» أو «مصنف Excel».', 'The file is neither XLSX nor CSV in UTF-8. In Excel, choose Save As, then "CSV UTF-8" or "Excel Workbook".'],
  'old-or-locked': ['الملف بصيغة XLS القديمة، أو محمي بكلمة مرور. افتحه في Excel واحفظه بصيغة XLSX دون كلمة مرور.', 'The file is in the old XLS format, or has a password. Open it in Excel, and save it as XLSX with no password.'],
  'web-page': ['الملف صفحة ويب أو XML، وليس مصنفًا. افتحه في Excel واحفظه بصيغة XLSX.', 'The file is a web page or XML, not a workbook. Open it in Excel, and save it as XLSX.'],
  'lost-letters': ['تلفت الحروف العربية عند حفظ الملف: «{value}». افتح الملف الأصلي واحفظه بصيغة XLSX أو «CSV UTF-8».', 'The Arabic letters were lost when the file was saved: "{value}". Open the original, and save it as XLSX or "CSV UTF-8".'],
  unreadable: ['تعذّرت قراءة الملف. افتحه واحفظه من جديد بصيغة XLSX. ({detail})', 'The file cannot be read. Open it and save it again as XLSX. ({detail})'],
  'no-header': ['لم نجد صف العناوين. نزّل القالب لترى أسماء الأعمدة.', 'No header row was found. Download the template to see the columns.'],
  'no-name-column': ['لم نجد عمود الأسماء. اكتب فوقه «اسم الطالب»، أو انسخ الأسماء والصقها في المربع.', 'No column of names was found. Write "Name" above it, or copy the names and paste them into the box.'],
  'several-sheets': ['في الملف أكثر من ورقة تصلح للاستيراد: {detail}. أبقِ واحدة، واحذف البقية أو أخفِها.', 'More than one worksheet could be meant: {detail}. Keep one, and delete or hide the others.'],
  'hidden-sheets': ['لم نجد صف العناوين في الأوراق الظاهرة، ولا نقرأ الأوراق المخفية: {detail}. أظهر الورقة المقصودة.', 'No visible worksheet has a header row, and hidden ones are not read: {detail}. Unhide the one that you mean.'],
  'no-rows': ['في الملف عناوين، ولا صفوف تحتها. اكتب كل سجل في صف.', 'The file has a header, but no rows under it. Write each entry in a row.'],
  'split-header': ['قد يكون «{value}» في الصف {detail} تتمة للعنوان الذي فوقه. اكتب العنوان ولغته في خلية واحدة، مثل «العنوان (عربي)».', '"{value}" in row {detail} may be a second row of the header. Write a header and its language in one cell, such as "Title (Arabic)".'],
  'second-header': ['في الصفين {detail} و{value} عناوين مختلفة. اجعل كل جدول في ملف مستقل.', 'Rows {detail} and {value} are two different headers. Put each table in a file of its own.'],
  'hidden-row': ['هذا الصف مخفي أو تحجبه تصفية، وهو يختلف عن المحفوظ. أظهره لتراجعه، أو احذفه.', 'This row is hidden or filtered out, and differs from what is stored. Unhide it to review it, or delete it.'],
  'hidden-column': ['هذا العمود مخفي، وهو يختلف عن المحفوظ. أظهره لتراجعه، أو احذفه.', 'This column is hidden, and differs from what is stored. Unhide it to review it, or delete it.'],
  'no-result': ['في الخلية {detail} صيغة لم تُحسب نتيجتها. افتح الملف في Excel واحفظه، أو اكتب القيمة نفسها.', 'Cell {detail} has a formula with no result. Open the file in Excel and save it, or type the value itself.'],
  error: ['نتيجة الصيغة في الخلية {detail} خطأ: {value}. صحّحها، أو اكتب القيمة نفسها.', 'The formula in cell {detail} gives the error {value}. Correct it, or type the value itself.'],
  date: ['حوّل Excel الخلية {detail} إلى تاريخ ({value}). اجعل تنسيقها «نص» وأعد كتابة القيمة.', 'Excel turned cell {detail} into a date ({value}). Format it as Text, and type the value again.'],
  merged: ['الخلية {detail} مدموجة مع عمود آخر. ألغِ الدمج، أو احذف الصف إن كان عنوانًا فرعيًا.', 'Cell {detail} is merged with another column. Unmerge it, or delete the row if it is a subheading.'],
  emptying: ['خلايا فارغة ستمحو قيمًا محفوظة، وعددها {detail}. املأها أو احذف عمودها، أو أكّد المحو.', 'Empty cells would erase stored values ({detail}). Fill them in, delete their column, or confirm the erasing.'],
  'repeated-column': ['هذا العمود مكرر.', 'This column appears twice.'],
  'extra-cells': ['في الصف خلايا أكثر من العناوين. ربما في إحدى قيمه فاصلة بلا علامتي اقتباس.', 'The row has more cells than the header. A value may have a comma and no quotation marks.'],
  required: ['لا يمكن تركه فارغًا.', 'It cannot be left empty.'],
  garbled: ['النص «{value}» تالف أو فيه خطأ صيغة. أعد كتابته، واحفظ الملف بصيغة XLSX.', 'The text "{value}" is garbled or is a formula error. Type it again, and save the file as XLSX.'],
  'too-long': ['النص أطول من {detail} حرفًا.', 'The text is longer than {detail} characters.'],
  'not-an-address': ['«{value}» ليس عنوان صفحة على الويب، مثل example.om', '"{value}" is not the address of a web page, such as example.om'],
  'not-a-number': ['«{value}» ليس رقمًا.', '"{value}" is not a number.'],
  dash: ['الشرطة «{value}» ليست رقمًا. إن لم تكن هناك قيمة فاترك الخلية فارغة.', 'A dash ("{value}") is not a number. If there is no value, leave the cell empty.'],
  'not-whole': ['«{value}» ليس عددًا صحيحًا.', '"{value}" is not a whole number.'],
  'ambiguous-number': ['«{value}» يحتمل قراءتين. اكتبه دون فاصل الآلاف.', '"{value}" can be read in two ways. Write it with no thousands separator.'],
  fraction: ['هل «{value}» نسبة مئوية؟ اكتبها من 100، مثل 85.', 'Is "{value}" a percentage? Write it out of 100, such as 85.'],
  'out-of-range': ['«{value}» خارج المدى {detail}.', '"{value}" is outside the range {detail}.'],
  'unknown-choice': ['«{value}» ليس من الخيارات: {detail}.', '"{value}" is not one of: {detail}.'],
  'unknown-link': ['لا يوجد سجل باسم «{value}».', 'No entry is called "{value}".'],
  'ambiguous-link': ['يحمل الاسم «{value}» أكثر من سجل. اكتب المعرّف بدلًا منه: {detail}.', 'More than one entry is called "{value}". Write its slug instead: {detail}.'],
  'one-link': ['يقبل هذا العمود اسمًا واحدًا.', 'This column takes one name.'],
  'bad-slug': ['«{value}» لا يصلح معرّفًا. استخدم حروفًا لاتينية وأرقامًا وشرطات، أو اتركه فارغًا.', '"{value}" cannot be a slug. Use Latin letters, digits and hyphens, or leave it empty.'],
  'ambiguous-code': ['قد يكون الرمز «{value}» هو {detail} بعد أن عامله Excel معاملة الأرقام. اكتبه كما هو محفوظ في خلية تنسيقها «نص»، أو أضف عمود المعرّف ليتضح المقصود.', 'The code "{value}" may be {detail}, changed where Excel took it for a number. Type it as it is stored, in a cell formatted as Text, or add the slug column to say which entry is meant.'],
  'mangled-code': ['يبدو أن Excel حوّل هذا الرمز إلى تاريخ أو رقم مختصر: «{value}». اجعل تنسيق العمود «نص» وأعد كتابته.', 'Excel seems to have turned this code into a date or a shortened number: "{value}". Format the column as Text, and type it again.'],
  taken: ['«{value}» مستخدم لسجل آخر.', '"{value}" belongs to another entry.'],
  'repeated-row': ['«{value}» مذكور في الصف {detail} أيضًا.', '"{value}" is also in row {detail}.'],
  'bad-article': ['تعذّرت قراءة المقال. تُقبل العناوين والقوائم والروابط والاقتباس والخط العريض والمائل.', 'The article cannot be read. Headings, lists, links, quotations, bold and italic are accepted.'],
  rule: ['{detail}', '{detail}'],
} satisfies Record<string, Pair>;

const QUOTED_LENGTH = 60;
const COMMA: Pair = ['، ', ', '];

/** What is wrong with one cell, or with the whole file. */
export class SheetFault extends Error {
  constructor(
    readonly reason: keyof typeof REASONS,
    readonly value = '',
    readonly detail: string | number | string[] = '',
  ) {
    super(reason);
  }

  explain(locale: Locale): string {
    const detail = [this.detail].flat().join(inLocale(COMMA, locale));
    const parts = { '{value}': this.value.slice(0, QUOTED_LENGTH), '{detail}': detail };
    return inLocale(REASONS[this.reason], locale).replace(
      /\{value\}|\{detail\}/g,
      (name) => parts[name as keyof typeof parts],
    );
  }
}
