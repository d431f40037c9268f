import { createRequire } from 'node:module';
import path from 'node:path';
import writeExcelFile from 'write-excel-file/node';
import { readEsco } from '../../../cms/src/integrations/occupations/esco';
import { readOnet } from '../../../cms/src/integrations/occupations/onet';
import { fromRoot } from '../../../scripts/setup/stamps.cjs';
import { escoTables, ONET, onetTables, toCsv, toText, writeDownload } from '../../support/downloads';
import { removeFolder, scratchFolder } from '../../support/portal';
import { workbookOf } from '../../support/workbooks';

const { zipSync } = createRequire(fromRoot('cms/package.json'))('fflate');
const scratch = scratchFolder();
let folders = 0;
afterAll(() => removeFolder(scratch));

const folderOf = (files, name = 'files') => writeDownload(path.join(scratch, String(folders++), name), files);
const reading = (notes = []) => ({ onFile() {}, note: (text) => notes.push(text) });
const onet = (changes = {}, notes?) => readOnet([folderOf({ ...onetTables(), ...changes })], reading(notes));
const esco = (changes = {}) => readEsco([folderOf({ ...escoTables(), ...changes })], undefined, reading());
const eachTable = (tables, change) =>
  Object.fromEntries(Object.entries(tables).map(([name, rows]) => [name, change(name, rows)]));
const withCell = (tables, name, row, column, value) => ({
  [name]: tables[name].with(row, tables[name][row].with(column, value)),
});

describe('O*NET', () => {
  test('gives an occupation everything that its files hold', async () => {
    const { release, occupations } = await onet();
    expect(release).toBe('99.1');
    expect(occupations[0]).toEqual({
      code: ONET.kites,
      skillRatings: null,
      en: {
        title: 'Kite Makers',
        description: 'Build kites &amp; test them in winds &lt;20 knots.',
        alternativeTitles: ['Kitewright'],
        tasks: ['"Fly" each kite on a 12" line.', 'Sweep the floor.'],
        skills: ['Balancing', 'Knotting'],
        technology: ['Sail Sketch', 'Breeze Log'],
      },
      interests: { R: 4.6, I: 2, A: 6.5, S: 1, E: 1.5, C: 4.4 },
      jobZone: 1,
      qualifications: ['on-the-job'],
      sectors: ['manufacturing'],
      workplaces: ['workshop'],
      related: [ONET.dhows, ONET.nurse],
    });
    expect(occupations[2]).toMatchObject({ interests: null, jobZone: null, qualifications: [] });
  });

  test('reads the Excel edition, with its extra columns, as the text one', async () => {
    const { 'Read Me.txt': readMe, ...tables } = onetTables();
    const files = { 'Read Me.txt': readMe };
    for (const [name, rows] of Object.entries(tables)) {
      const wider = rows.map(([code, ...rest], index) => [code, index ? 'Some text' : 'Extra', ...rest]);
      files[name.replace('.txt', '.xlsx')] = await writeExcelFile(wider).toBuffer();
    }
    expect(await readOnet([folderOf(files)], reading())).toEqual(await onet());
  });

  test('reads the visible worksheet, and names the one that it leaves out', async () => {
    const zones = onetTables()['Job Zones.txt'];
    const sheets = [{ name: 'Old', hidden: true, rows: zones.slice(0, 2) }, { rows: zones }];
    const files = { ...onetTables(), 'Job Zones.txt': undefined, 'Job Zones.xlsx': workbookOf(sheets) };
    const notes = [];
    const read = await readOnet([folderOf(files)], { ...reading(), note: (text) => notes.push(text) });
    expect(read).toEqual(await onet());
    expect(notes).toContainEqual(expect.stringContaining('and not "Old"'));
  });

  test.each([
    [[[ONET.dice, { xml: '<f>1+1</f><v/>' }]], /row 2: "Job Zone".*formula with no result/],
    [[[ONET.dice, { at: 'XFD2', xml: '<v>1</v>' }]], /Cell XFD2/],
  ])('refuses a workbook by cell (%#)', async (rows, message) => {
    const workbook = workbookOf([{ rows: [['O*NET-SOC Code', 'Job Zone'], ...rows] }]);
    await expect(onet({ 'Job Zones.txt': undefined, 'Job Zones.xlsx': workbook })).rejects.toThrow(message);
  });

  test.each([
    [
      'in UTF-16',
      (name, rows) => (name === 'Read Me.txt' ? rows : Buffer.from(`\uFEFF${toText(name, rows)}`, 'utf16le')),
    ],
    ['with quotes and decimal commas', (_, rows) => toCsv(rows, '\t').replace(/"(\d)\.(\d)"/g, '$1,$2')],
    [
      'with direction marks and no-break spaces',
      (name, rows) =>
        name === 'Read Me.txt'
          ? rows
          : toCsv(rows, '\t')
              .replace(/"([\d.-]+)"/g, '"\u200f$1\u200e"')
              .replaceAll(' ', '\u00a0'),
    ],
    ['with a title and empty rows', (_, rows) => [['My copy'], [], ...rows, ['', '']]],
  ])('reads files saved again %s', async (_, change) => {
    expect(await onet(eachTable(onetTables(), change))).toEqual(await onet());
  });

  test("takes a later release's name for the interests, and notes optional files that are absent", async () => {
    const notes = [];
    const renamed = {
      'Interests.txt': undefined,
      'Career Interest Types.txt': onetTables()['Interests.txt'],
    };
    const [kites] = (await onet({ ...renamed, 'Task Statements.txt': undefined }, notes)).occupations;
    expect([kites.interests.A, kites.en.tasks]).toEqual([6.5, undefined]);
    expect(notes).toContainEqual(expect.stringContaining('"Task Statements.txt"'));
  });

  test.each([
    [{ 'Interests.txt': undefined }, /missing from .*expected "Interests.txt", "Interests.xlsx"/],
    [
      { 'Interests.txt': onetTables()['Job Zones.txt'] },
      /Interests.txt is not the expected file.*"Scale ID"/,
    ],
    [{ 'Interests.txt': '' }, /Interests.txt is not the expected file/],
    [{ 'Interests.txt': onetTables()['Interests.txt'].slice(0, 4) }, /51-9901.00 has no social rating/],
    [
      { 'Interests.txt': undefined, 'Interests.xlsx': 'plain text' },
      /Interests.xlsx is not an Excel workbook/,
    ],
    [
      withCell(onetTables(), 'Interests.txt', 2, 3, 70),
      /row 3: "Data Value" is "70". Expected a number from 1 to 7/,
    ],
    [withCell(onetTables(), 'Occupation Data.txt', 2, 0, ONET.kites), /row 3.*row 2 has it too/],
    [{ 'Job Zones.txt': [...onetTables()['Job Zones.txt'], [ONET.dice]] }, /Job Zones.txt, row 4.*cut short/],
    [{ 'db.zip': 'plain text' }, /db.zip cannot be read/],
  ])('names a missing or wrong file (%#)', async (changes, message) => {
    await expect(onet(changes)).rejects.toThrow(message);
  });
});

describe('ESCO', () => {
  test('splits titles, keeps the later of two versions, and keeps English out of Arabic lists', async () => {
    const { occupations } = await esco();
    expect(occupations.map(({ code }) => code)).toEqual(['2221.99', '7549.1', '7549.10']);
    expect(occupations[1]).toMatchObject({
      en: {
        title: 'Pearl grader',
        alternativeTitles: ['Pearl sorter'],
        skills: ['Weigh pearls', 'Keep a tidy bench'],
        knowledge: ['Oyster biology'],
        otherSkills: ['Dive'],
      },
      ar: {
        title: 'مصنف لؤلؤ',
        alternativeTitles: ['مصنفة لؤلؤ', 'فارز لؤلؤ'],
        skills: ['وزن اللؤلؤ'],
        otherSkills: [],
      },
      qualifications: ['vocational'],
      related: ['7549.10'],
    });
  });

  test('averages the closest crosswalk links that have a profile', async () => {
    const folder = folderOf(escoTables());
    const crosswalk = { file: path.join(folder, 'crosswalk.csv'), onet: [folderOf(onetTables())] };
    const [, pearls, incense] = (await readEsco([folder], crosswalk, reading())).occupations;
    expect(pearls).toMatchObject({
      interests: { R: 5.8, I: 2.5, A: 4.5, S: 1, E: 1.5, C: 3.7 },
      jobZone: 2,
      figuresFrom: [ONET.dhows, ONET.kites],
    });
    expect(incense).toMatchObject({ interests: null, jobZone: null, figuresFrom: [] });
  });

  test('reads a folder of archives, one a language, and takes the release from their names', async () => {
    const files = Object.entries(eachTable(escoTables(), (name, rows) => Buffer.from(toText(name, rows))));
    const archive = (isArabic) =>
      zipSync(Object.fromEntries(files.filter(([name]) => name.endsWith('_ar.csv') === isArabic)));
    const folder = folderOf({
      'ESCO dataset - v9.2.1 - classification - ar - csv.zip': archive(true),
      'ESCO dataset - v9.2.1 - classification - en - csv.zip': archive(false),
    });
    expect(await readEsco([folder], undefined, reading())).toEqual({ ...(await esco()), release: '9.2.1' });
  });

  test('reads files saved again with semicolons and a byte-order mark', async () => {
    expect(await esco(eachTable(escoTables(), (_, rows) => `\uFEFF${toCsv(rows, ';')}`))).toEqual(
      await esco(),
    );
  });

  test('asks which of two releases in one folder is meant', async () => {
    const older = folderOf(escoTables(), 'older');
    writeDownload(path.join(older, '../newer'), {
      'occupations_en.csv': escoTables()['occupations_en.csv'].slice(0, 2),
    });
    await expect(readEsco([path.dirname(older)], undefined, reading())).rejects.toThrow(
      /two different files named occupations_en.csv/,
    );
  });

  const english = escoTables()['occupations_en.csv'];
  test.each([
    [{ 'occupations_ar.csv': undefined }, /expected "occupations_ar.csv"/],
    [{ 'occupations_ar.csv': english }, /occupations_ar.csv.*not in Arabic/],
    [
      { 'occupations_en.csv': english.map((row) => row.slice(0, -1)) },
      /no column "code".*ESCO 1\.0.*1\.1 or later/,
    ],
    [{ 'occupations_en.csv': toCsv(english).slice(0, -20) }, /occupations_en.csv is not a complete table/],
    [{ 'occupations_en.csv': english.slice(0, -1) }, /whole files of one release/],
    [
      { 'occupations_en.csv': Buffer.from(toCsv(english).replace('incense b', 'café b'), 'latin1') },
      /row 4.*UTF-8/,
    ],
    [
      withCell(escoTables(), 'occupations_en.csv', 3, 5, '7549.1'),
      /has it too. A spreadsheet turns codes into numbers/,
    ],
  ])('names a missing or wrong file (%#)', async (changes, message) => {
    await expect(esco(changes)).rejects.toThrow(message);
  });
});
