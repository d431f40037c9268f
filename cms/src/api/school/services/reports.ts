import { shorten } from '../../../domain/shorten';
import { toCard } from '../../../platform/catalogue/present';
import { currentCatalogue } from '../../../platform/catalogue/snapshot';
import { type DocumentData, renderPdf, renderPdfInParts } from '../../../platform/documents/render';
import { portalUrl } from '../../../platform/http/addresses';
import { siteSettingsOf } from '../../../platform/site-settings';
import { FEWEST_CHOICES } from '../../../shared/admission-list';
import { PortalError } from '../../../shared/errors';
import { type Formatter, formatterFor, INTL_LOCALES } from '../../../shared/format';
import { inLocale, type Locale } from '../../../shared/locales';
import { ANY_FORM, TENDENCIES_SCALE } from '../../../shared/scales';
import { nextAdmissionDate } from '../../study';
import { firstGradeFor } from './assignments';
import { counsellorNamesOf } from './colleagues';
import type { ClassAccess } from './guard';
import { type PupilSummary, summariesOf } from './pupil-summaries';
import type { MemberRecord } from './records';
import { noteProgress } from './report-progress';

const TEMPLATE = 'api/school/templates/reports.typ';
const PAGES_AT_ONCE = 25;

/** What one page has room for. It says how many more there are. */
const ROOM = { choices: 12, subjects: 14, wanted: 5, letters: 64 };

const clipped = (text: string): string => shorten(text, ROOM.letters);

function pageOf(
  { member, results, result, careers, marks, choices }: PupilSummary,
  format: Formatter,
): object {
  const { subjects = [], wanted = [], average = null, kind } = marks ?? {};
  return {
    name: member.name,
    joined: member.userId !== null,
    interests: result?.interests ?? null,
    taken: result && format.date(result.takenAt),
    otherResults: results.flatMap(({ title, interests, levels: { general } }) =>
      !interests && general?.band ? { title: clipped(title), band: clipped(general.band.title) } : [],
    ),
    careers: careers.map(clipped),
    closed: wanted
      .filter(({ state }) => state === 'closed')
      .slice(0, ROOM.wanted)
      .map(({ title }) => clipped(title)),
    wanted: wanted.slice(0, ROOM.wanted).map(({ title }) => clipped(title)),
    subjects: subjects.slice(0, ROOM.subjects).map(({ title, mark }) => ({
      title: clipped(title),
      mark: mark === null ? null : format.number(mark),
    })),
    moreSubjects: Math.max(subjects.length - ROOM.subjects, 0),
    average: average === null ? null : format.number(average),
    final: kind === 'final',
    choices: choices
      .slice(0, ROOM.choices)
      .map(({ title, code, where }) => ({ title: clipped(title), code, where: clipped(where ?? '') })),
    choiceCount: choices.length,
  };
}

export const reportsTitle = ({ schoolClass }: ClassAccess, locale: Locale): string =>
  `${inLocale(['تقرير التوجيه المهني', 'Careers report'], locale)} - ${schoolClass.name}`;

async function dataOf(access: ClassAccess, roster: MemberRecord[], locale: Locale): Promise<DocumentData> {
  const { school, schoolClass } = access;
  const catalogue = await currentCatalogue();
  const format = formatterFor(locale, siteSettingsOf(catalogue).timeZone);
  const next = nextAdmissionDate(catalogue, locale, new Date(), String(schoolClass.grade));
  const dateStyle = next?.monthOnly
    ? ({ month: 'long', year: 'numeric' } as const)
    : ({ dateStyle: 'long' } as const);
  const data = {
    locale,
    title: reportsTitle(access, locale),
    schoolName: school.name,
    sample: school.sample,
    className: schoolClass.name,
    grade: schoolClass.grade,
    tooYoung: ([TENDENCIES_SCALE, ANY_FORM] as const).every(
      (scale) => schoolClass.grade < firstGradeFor(catalogue, scale),
    ),
    fewestChoices: FEWEST_CHOICES,
    counsellors: (await counsellorNamesOf([schoolClass.id]))(schoolClass.id).slice(0, 3),
    address: portalUrl('/', locale).replace(/^https?:\/\/|\/$/g, ''),
    environments: Object.fromEntries(
      catalogue['work-environments']
        .sorted(locale)
        .map((entry) => toCard(catalogue, entry, locale))
        .map(({ code, summary }) => [code, clipped(summary)]),
    ),
    nextDate: next && {
      title: next.title,
      ends: next.edge === 'ends',
      day: new Date(next.day).toLocaleDateString(INTL_LOCALES[locale], { ...dateStyle, timeZone: 'UTC' }),
      source: next.source.name,
    },
    pupils: (await summariesOf(schoolClass, roster, locale)).map((summary) => pageOf(summary, format)),
  };
  return data;
}

export const reportOf = async (access: ClassAccess, member: MemberRecord, locale: Locale): Promise<Buffer> =>
  renderPdf(TEMPLATE, await dataOf(access, [member], locale));

/** A page for each. The work stops once nobody `isWaiting` for it. */
export async function reportsOf(
  access: ClassAccess,
  roster: MemberRecord[],
  locale: Locale,
  isWaiting: () => boolean,
): Promise<Buffer> {
  const total = roster.length;
  async function* parts(): AsyncGenerator<DocumentData> {
    for (let done = 0; done < total; done += PAGES_AT_ONCE) {
      if (!isWaiting()) throw new PortalError('timeout');
      noteProgress(access, { done, total });
      yield dataOf(access, roster.slice(done, done + PAGES_AT_ONCE), locale);
    }
    noteProgress(access, { done: total, total });
  }
  return renderPdfInParts(TEMPLATE, parts()).finally(() => noteProgress(access, null));
}
