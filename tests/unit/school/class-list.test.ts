import fc from 'fast-check';
import { areNew, endsOfName } from '@shared/pupil-names';
import { groupedCode, plainCode } from '@shared/school-codes';
import { readList } from '../../../cms/src/api/school/services/lists';
import { pupilsInSheet, readListHeading } from '../../../cms/src/domain/class-list';
import { drawCode } from '../../../cms/src/domain/school-codes';
import { readSheetFile } from '../../../cms/src/integrations/files/sheet-reader';
import { workbookOf } from '../../support/workbooks';

const read = async (text: string) => pupilsInSheet(await readSheetFile(Buffer.from(text), readListHeading));
const namesIn = async (text: string) =>
  (await read(text)).filter(({ problem }) => !problem).map(({ name }) => name);

test.each([
  'اسم الطالب/ة رباعياً\nسالم سعيد علي',
  'م;الإسم;اسم ولي الأمر\n١;  سالم   سعيد علي ;سعيد',
  'الاسم\n1- سالم سعيد علـي\nالمجموع: 1\nمدير المدرسة',
  'القبيلة,اسم الأب,الاسم الأول\nعلي,سعيد,سالم',
  'الاسم,اسم الأب,اسم الجد,العائلة\nسالم,سعيد,-,علي',
  'الاسم الكامل,القبيلة\nسالم سعيد علي,علي',
  'الاسم,,\nالأول,الثاني,الأخير\nسالم,سعيد,علي',
  'Student’s Name (Arabic)\tPhone\nسالم سعيد علي\t91234567',
  'firstName,middle_name,Last Name\nسالم,سعيد,علي',
])('reads %j', async (text) => {
  expect(await namesIn(text)).toEqual(['سالم سعيد علي']);
});

test('reads two lists side by side, and each pupil’s section', async () => {
  expect(await namesIn('م,الاسم,م,الاسم\n1,هدى علي,3,منى علي\n2,سعاد علي,,')).toEqual([
    'هدى علي',
    'سعاد علي',
    'منى علي',
  ]);
  expect((await read('الاسم,الصف,الشعبة\nهدى علي,١٠,2'))[0].group).toBe('10 / 2');
});

test.each([
  ['عبد الله بن سالم آل سعيد', 'عبد الله', 'آل سعيد'],
  ['مريم بنت أحمد بن علي', 'مريم', 'علي'],
  ['Salim bin Said Al Harthy', 'Salim', 'Al Harthy'],
  ['طالب تجريبي 1', 'طالب', 'تجريبي 1'],
])('%s is %s and %s', (name, firstname, lastname) => {
  expect(endsOfName(name)).toEqual({ firstname, lastname });
});

test('a list that was added has nobody new, in any order', () => {
  const names = fc.array(fc.constantFrom('سالم بن علي', 'سالم علي', 'هدى سعيد', 'منى سعيد'));
  const property = fc.property(names, names, (present, listed) => {
    const isNew = areNew(listed, present);
    const after = [...present, ...listed.filter((_, index) => isNew[index])];
    expect(areNew([...listed].reverse(), after)).not.toContain(true);
  });
  fc.assert(property, { seed: 18 });
});

test('a code has no look-alikes, and reads back as it is printed', () => {
  const code = Array.from({ length: 50 }, () => drawCode('recovery')).join('');
  expect(code).not.toMatch(/[0OQ1IL2Z5S8BUVG]/);
  expect(plainCode(groupedCode(code).toLowerCase())).toBe(code);
});

describe('pasted text', () => {
  const pasted = (text: string) => readList(Buffer.from(text), true, 'en');

  test.each([
    'سالم سعيد العماني',
    '• سالم سعيد العماني،\r\n',
    '١. سالم سعيد العماني - 91234567',
    '1\tسالم سعيد العماني\t12345678\tذكر',
    '12345678\tسالم\tسعيد\t-\tالعماني\tعماني\t2010-03-04\tمسقط',
    'سالم سعيد العماني\tسعيد بن علي العماني\t+968 91234567',
    'م;الاسم;الولاية\n1;سالم سعيد العماني;صور',
    '\tاسم الطالب\tالولاية\n1\tسالم سعيد العماني\tصور',
  ])('%j gives the name alone', async (text) => {
    const names = (await pasted(text)).filter(({ problem }) => !problem).map(({ name }) => name);
    expect(names).toEqual(['سالم سعيد العماني']);
  });

  test('keeps each line’s number, and a name above one that reads as a heading', async () => {
    expect(await pasted('هدى علي\n\nطالب\n12')).toMatchObject([
      { row: 1, name: 'هدى علي', problem: null },
      { row: 3, problem: 'not-a-name' },
      { row: 4, problem: 'not-a-name' },
    ]);
  });
});

test('a worksheet for each section is never read as the first alone', async () => {
  const sheets = ['10-1', '10-2'].map((name) => ({ name, rows: [['الاسم'], ['هدى علي']] }));
  await expect(readList(workbookOf(sheets), false, 'en')).rejects.toMatchObject({
    details: { explanation: expect.stringContaining('10-1, 10-2') },
  });
});
