import { comingDates, pastDates } from '../../../domain/admission/calendar';
import { type Catalogue, versionOf } from '../../../platform/catalogue/collection';
import type { Entry, Fields, Problems } from '../../../platform/catalogue/definition';
import { checkDays } from '../../../platform/catalogue/editing/days';
import { toCard, toReference } from '../../../platform/catalogue/present';
import { siteSettingsOf } from '../../../platform/site-settings';
import {
  ADMISSION_GUIDES,
  type AdmissionDate,
  type AdmissionYear,
  concerns,
  type NextAdmissionDate,
} from '../../../shared/admission-year';
import { addDays, dayOf } from '../../../shared/days';
import { type Locale, LOCALES } from '../../../shared/locales';

export function checkDate(changes: Fields, stored?: Fields): Problems {
  const values = { ...stored, ...changes };
  const text = (path: string): string => String(values[path] ?? '').trim();
  const problems = checkDays(values, 'startsOn', 'endsOn');
  for (const locale of LOCALES)
    if (text(`${locale}.title`) && !text(`${locale}.sourceName`))
      problems[`${locale}.sourceName`] = [
        'لا يُحفظ موعد بلا مصدر. اكتب الجهة أو الوثيقة التي أعلنته',
        'A date needs its source. Name the body or the document that announced it',
      ];

  const [first, last] = [text('startsOn'), text('endsOn')];
  if (problems.startsOn || problems.endsOn || !first || !last) return problems;
  if (last > addDays(first, 365))
    problems.endsOn = ['لا يمتد الموعد أكثر من سنة', 'A date lasts a year at most'];
  else if (values.monthOnly)
    problems.endsOn = ['اتركه فارغًا إن كان الشهر وحده معروفًا', 'Leave it empty when only the month is known'];
  return problems;
}

export function toAdmissionDate(
  catalogue: Catalogue,
  entry: Entry<'admission-dates'>,
  locale: Locale,
): AdmissionDate {
  const { note, startsOn, endsOn, monthOnly, grades, guide, sourceName, sourceUrl, sourceDate } = toCard(
    catalogue,
    entry,
    locale,
  );
  return {
    ...toReference(entry, locale),
    note,
    startsOn,
    endsOn: endsOn > startsOn ? endsOn : null,
    monthOnly: Boolean(monthOnly),
    grades: grades || 'grade-12',
    source: { name: sourceName, url: sourceUrl, date: sourceDate },
    guide,
  };
}

const admissionDatesOf = (catalogue: Catalogue, locale: Locale): AdmissionDate[] =>
  catalogue['admission-dates'].sorted(locale).map((entry) => toAdmissionDate(catalogue, entry, locale));

const todayOf = (catalogue: Catalogue, now: Date): string => dayOf(now, siteSettingsOf(catalogue).timeZone);

/** Null while staff know of none. With a grade, only a date that concerns that grade. */
export const nextAdmissionDate = (
  catalogue: Catalogue,
  locale: Locale,
  now: Date,
  grade?: string | null,
): NextAdmissionDate | null =>
  comingDates(admissionDatesOf(catalogue, locale), todayOf(catalogue, now)).find(
    ({ grades }) => !grade || concerns(grades, grade),
  ) ?? null;

export function admissionYearOf(catalogue: Catalogue, locale: Locale, now: Date): AdmissionYear {
  const [dates, today] = [admissionDatesOf(catalogue, locale), todayOf(catalogue, now)];
  return {
    coming: comingDates(dates, today),
    past: pastDates(dates, today),
    guides: ADMISSION_GUIDES.flatMap((slug) => catalogue.blogs.atAddress(slug) ?? []).map((post) => ({
      ...toReference(post, locale),
      summary: versionOf(post, locale).summary,
    })),
  };
}
