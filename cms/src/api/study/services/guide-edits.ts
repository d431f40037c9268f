import { readGuideYear } from '../../../domain/admission/guide-dates';
import { findWilayats, itemsIn } from '../../../domain/admission/list-text';
import type { Fields, Problems } from '../../../platform/catalogue/definition';
import { amendDays, NOT_A_DAY } from '../../../platform/catalogue/editing/days';
import { isLikelyDate } from '../../../shared/days';

/** What the portal adds to a programme. Any other field is a fact of the guide, and a check covers it. */
// prettier-ignore
const NOT_FROM_GUIDE = new Set([
  'slug', 'title', 'description', 'degreeName', 'major', 'topics', 'keywords', 'website', 'guideNote', 'lastCutOff',
  'cutOffSource', 'checked', 'retired', 'sample', 'majors', 'areas', 'jobs', 'futureSkills', 'locations', 'campuses',
]);

/** What cannot be read stays as typed, for the check to name. */
function tidyDates(typed: Fields, stored: Fields): Fields {
  const tidy = amendDays('closesOn')(typed, stored);
  if (typed.guideYear) tidy.guideYear = readGuideYear(String(typed.guideYear)) ?? typed.guideYear;
  return tidy;
}

/** A new year does not keep the old one's closing day, and changed facts do not keep the old ones' check. */
export function amendProgramme(typed: Fields, stored: Fields = {}): Fields {
  const amended = tidyDates(typed, stored);
  const changed = Object.entries({ ...typed, ...amended })
    .filter(([path, value]) => path in stored && value !== stored[path])
    .map(([path]) => path.replace(/^\w+\./, ''));
  if (changed.includes('guideYear') && stored.guideYear && !changed.includes('closesOn'))
    amended.closesOn = null;
  if (stored.checked && changed.some((name) => !NOT_FROM_GUIDE.has(name))) amended.checked = false;
  return amended;
}

const oneWilayat = (name: string): string | undefined => {
  const found = findWilayats(name);
  return Array.isArray(found) && found.length === 1 ? found[0] : undefined;
};

export const wilayatCodes = (names: string[]): string[] =>
  itemsIn(names).flatMap((name) => oneWilayat(name) ?? []);

export function checkWilayats(changes: Fields, field: string): Problems {
  const name = itemsIn([changes[field] ?? []].flat().map(String)).find((item) => !oneWilayat(item));
  if (!name) return {};
  return {
    [field]: [
      `«${name}» لا تدل على ولاية واحدة. اكتب مثلًا: صحار، أو ولاية مسقط`,
      `"${name}" does not name one wilayat. Write, for example, Sohar or Wilayat of Muscat`,
    ],
  };
}

export function checkGuide(changes: Fields, stored?: Fields): Problems {
  const problems = checkWilayats(changes, 'campuses');
  if (!('guideYear' in changes || 'closesOn' in changes)) return problems;

  const values = { ...stored, ...changes };
  const [year, day] = [String(values.guideYear ?? ''), String(values.closesOn ?? '')];
  if (year && !readGuideYear(year))
    problems.guideYear = ['اكتب العام الدراسي هكذا: 2027/28', 'Write the academic year like 2027/28'];
  else if (day && !isLikelyDate(day)) problems.closesOn = NOT_A_DAY;
  else if (year && day && day < year.slice(0, 4))
    problems.closesOn = [
      `هذا اليوم يسبق سنة الدليل ${year}`,
      `This day is before the year of the ${year} guide`,
    ];
  return problems;
}
