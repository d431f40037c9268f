import { firstMatches } from '../../../domain/matching';
import { startingLevelOf } from '../../../domain/pupil-stage';
import { versionOf } from '../../../platform/catalogue/collection';
import { currentCatalogue } from '../../../platform/catalogue/snapshot';
import type { Locale } from '../../../shared/locales';
import type { PastResult } from '../../../shared/profile';
import { GRADES, levelsOf } from '../../../shared/pupil-record';
import type { SharedChoice, SharedMarks } from '../../../shared/sharing';
import { candidatesOf } from '../../job';
import { sharedViewsOf } from '../../sharing';
import { type ClassRecord, type MemberRecord, userIdsOf } from './records';

const CAREERS = 6;

/** What the class's papers say of a pupil. All but the name comes from the sharing rule. */
export interface PupilSummary {
  member: MemberRecord;
  results: PastResult[];
  /** The latest that measured interests. */
  result: PastResult | null;
  careers: string[];
  /** Null until the pupil's card is used. */
  marks: SharedMarks | null;
  choices: SharedChoice[];
}

/** The level that the pupil aims at is not shared, so careers start from what the marks suggest. */
function levelsFor({ grade }: ClassRecord, marks: SharedMarks | null): number[] {
  return levelsOf(
    startingLevelOf({
      grade: GRADES.find((known) => known === String(grade)) ?? GRADES[0],
      marksKind: marks?.kind ?? 'expected',
      average: marks?.average,
      subjects: {},
      aim: null,
    }),
  );
}

/** Pass members that `rosterOf` gave, so that the look is logged. */
export async function summariesOf(
  schoolClass: ClassRecord,
  roster: MemberRecord[],
  locale: Locale,
): Promise<PupilSummary[]> {
  const views = await sharedViewsOf(userIdsOf(roster), ['results', 'marks', 'admissionList'], locale);
  const catalogue = await currentCatalogue();
  return roster.map((member) => {
    const view = member.userId === null ? undefined : views.get(member.userId);
    const [results, marks] = [view?.results ?? [], view?.marks ?? null];
    const result = results.find(({ interests }) => interests) ?? null;
    const matches =
      result?.interests && result.interests.clarity !== 'flat'
        ? firstMatches(
            result.interests.profile,
            candidatesOf(catalogue.jobs),
            levelsFor(schoolClass, marks),
            CAREERS,
          )
        : [];
    const careers = matches.map(({ entry }) => versionOf(entry, locale).title);
    return { member, results, result, careers, marks, choices: view?.admissionList ?? [] };
  });
}
