import { borrowFigures, borrowRatings } from '../../domain/occupations/figures';
import { iscoQualifications, iscoSectors, iscoWorkplaces } from '../../domain/occupations/groups';
import { relatedByCode } from '../../domain/occupations/related';
import { arabicTitles, englishTitles, hasArabic, toHtml } from '../../domain/occupations/text';
import type { Occupation, OccupationText, Release } from '../../domain/occupations/types';
import { CommandError } from '../../shared/command-error';
import type { Locale } from '../../shared/locales';
import { Download, type SourceFile } from '../files/download';
import { readTable, type Row } from '../files/table';
import { readAiExposure } from './ai-exposure';
import { readCrosswalk } from './crosswalk';
import { readEscoSkills } from './esco-skills';
import { OnetFiles, readOnetFigures } from './onet-files';
import { readOnetRatings } from './onet-ratings';
import { type Reading, TITLE } from './reading';

export interface Crosswalk {
  file: string;
  /** The places of an O*NET download. */
  onet: string[];
}

type OccupationRow = Row<
  'conceptUri' | 'code' | 'preferredLabel' | 'description' | 'altLabels' | 'modifiedDate'
>;

const LANGUAGE_NAMES = { ar: 'Arabic', en: 'English' };
const SPREADSHEET_HINT = 'A spreadsheet turns codes into numbers, so use the file as it was downloaded';

const occupationsFile = (download: Download, locale: Locale): SourceFile =>
  download.require(
    [`occupations_${locale}.csv`],
    `It is in ESCO's classification download, as CSV in ${LANGUAGE_NAMES[locale]}: https://esco.ec.europa.eu`,
  );

/** By URI. Of an occupation that is listed twice, the later version counts. */
async function readOccupations(
  file: SourceFile,
  locale: Locale,
  reading: Reading,
): Promise<Map<string, OccupationRow>> {
  reading.onFile(file.path);
  const rows = await readTable(file, {
    required: ['conceptUri', 'code', 'preferredLabel', 'description'],
    optional: ['altLabels', 'modifiedDate'],
    whenAbsent: {
      code: 'Files of ESCO 1.0 have no occupation codes. Download version 1.1 or later: https://esco.ec.europa.eu',
    },
  });
  const isArabic = rows.filter((row) => hasArabic(row.text('preferredLabel'))).length > rows.length / 2;
  if (isArabic !== (locale === 'ar'))
    throw new CommandError(
      `${file.path} is not the expected file: most of its titles are not in ${LANGUAGE_NAMES[locale]}.`,
    );
  const timeOf = (row: OccupationRow): number => Date.parse(row.text('modifiedDate')) || 0;
  rows.sort((a, b) => timeOf(a) - timeOf(b));
  return new Map(
    rows.map((row) => [row.matching('conceptUri', /\/occupation\//, "an occupation's URI"), row]),
  );
}

function codesOf(rows: Map<string, OccupationRow>): string[] {
  const seen = new Map<string, OccupationRow>();
  for (const row of rows.values()) {
    const code = row.matching(
      'code',
      /^\d{4}(\.\d{1,4}){1,9}$/,
      `an ESCO code such as 0110.10. ${SPREADSHEET_HINT}`,
    );
    const other = seen.get(code);
    if (other)
      row.reject('code', `a code of its own, but row ${other.number} has it too. ${SPREADSHEET_HINT}`);
    seen.set(code, row);
  }
  return [...seen.keys()];
}

const textOf = (row: OccupationRow, locale: Locale): OccupationText => ({
  ...(locale === 'ar' ? arabicTitles : englishTitles)(
    row.matching('preferredLabel', TITLE.pattern, TITLE.expected),
    row.lines('altLabels').flatMap((line) => line.split(' | ')),
  ),
  description: toHtml(row.text('description')),
});

/** Returns a function that gives what an occupation borrows from O*NET, by its URI. */
async function readBorrowed(
  crosswalk: Crosswalk | undefined,
  reading: Reading,
): Promise<(uri: string) => Partial<Occupation>> {
  if (!crosswalk) {
    reading.note(
      'No interest profiles were read, and career matching needs them: add --crosswalk FILE --onet DIR.',
    );
    return () => ({});
  }
  const linksByUri = await readCrosswalk(crosswalk.file, reading);
  const files = new OnetFiles(new Download(crosswalk.onet), reading);
  const figures = await readOnetFigures(files);
  const ratings = await readOnetRatings(files);
  return (uri) => {
    const links = linksByUri.get(uri) ?? [];
    const exactMatches = links.filter(({ type }) => type === 'exactMatch').map(({ onetCode }) => onetCode);
    return { ...borrowFigures(links, figures), ...borrowRatings(links, ratings), exactMatches };
  };
}

/** ESCO's files do not say which release they are, but its archives and their folders do. */
const releaseOf = ({ path }: SourceFile): string | undefined =>
  /.*esco[^/\\]*?(\d+\.\d+\.\d+)/i.exec(path)?.[1];

export async function readEsco(
  places: string[],
  crosswalk: Crosswalk | undefined,
  reading: Reading,
): Promise<Release> {
  const download = new Download(places);
  const files = { ar: occupationsFile(download, 'ar'), en: occupationsFile(download, 'en') };
  const english = await readOccupations(files.en, 'en', reading);
  const arabic = await readOccupations(files.ar, 'ar', reading);
  const related = relatedByCode(codesOf(english));
  for (const [uri, row] of arabic) {
    if (!english.has(uri))
      row.reject(
        'preferredLabel',
        `an occupation that is also in ${files.en.path}. Use whole files of one release`,
      );
  }
  const untranslated = english.size - arabic.size;
  if (untranslated > 0)
    reading.note(`${files.ar.path} lacks ${untranslated} of the occupations, so they are in English only.`);
  const borrowed = await readBorrowed(crosswalk, reading);
  const exposure = await readAiExposure(download, reading);
  const skillsOf = await readEscoSkills(download, reading);

  const occupations = [...english].map(([uri, row]): Occupation => {
    const code = row.text('code');
    const arabicRow = arabic.get(uri);
    return {
      code,
      en: { ...textOf(row, 'en'), ...skillsOf(uri, 'en') },
      ar: arabicRow && { ...textOf(arabicRow, 'ar'), ...skillsOf(uri, 'ar') },
      sectors: iscoSectors(code),
      workplaces: iscoWorkplaces(code),
      qualifications: iscoQualifications(code),
      related: related.get(code),
      aiExposure: exposure && (exposure.get(code.slice(0, 4)) ?? null),
      ...borrowed(uri),
    };
  });
  occupations.sort((a, b) => (a.code < b.code ? -1 : 1));
  return { source: 'esco', release: releaseOf(files.en), occupations };
}
