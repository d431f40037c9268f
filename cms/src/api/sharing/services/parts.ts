import { withoutContactDetails } from '../../../domain/booking/contact-details';
import { latestShown } from '../../../domain/shared-results';
import { versionOf } from '../../../platform/catalogue/collection';
import { toReference } from '../../../platform/catalogue/present';
import { currentCatalogue } from '../../../platform/catalogue/snapshot';
import type { ListState } from '../../../shared/admission-list';
import { isReserved } from '../../../shared/applicant';
import type { CvOutline } from '../../../shared/cv';
import type { Locale } from '../../../shared/locales';
import type { PastResult } from '../../../shared/profile';
import { averageOf } from '../../../shared/pupil-record';
import type { SharedCareerPlan, SharedChoice, SharedGoal, SharedMarks } from '../../../shared/sharing';
import { cvsOf } from '../../cv';
import type { GoalKind } from '../../../shared/subject-choice';
import { careerPlansOf } from '../../next-career';
import { pupilRecordsOf } from '../../pupil-record';
import { latestResultsOf } from '../../scale';
import { admissionListsOf, listStatesOf, subjectFitOf } from '../../study-plan';
import { cvWithoutContact, guardedAmong } from './contact';

/** Reads one part for all these people at once, and then gives each one's. It names each field that it lets through. */
export type PartReader<Part> = (userIds: number[], locale: Locale) => Promise<(userId: number) => Part>;

export const readResults: PartReader<PastResult[]> = async (userIds, locale) => {
  const results = await latestResultsOf(userIds, locale);
  return (userId) => latestShown(results.get(userId) ?? [], locale);
};

export const readMarks: PartReader<SharedMarks> = async (userIds, locale) => {
  const records = await pupilRecordsOf(userIds);
  const catalogue = await currentCatalogue();
  const subjects = catalogue['school-subjects'].sorted(locale);
  // A class shares a few sets of subjects, and a closed goal takes a search.
  const fits = new Map<string, ReturnType<typeof subjectFitOf>>();
  const fitOf = (goal: Parameters<typeof subjectFitOf>[1], taken: string[]) => {
    const key = [goal.documentId, ...taken.toSorted()].join();
    const fit = fits.get(key) ?? subjectFitOf(catalogue, goal, taken.toSorted(), locale);
    fits.set(key, fit);
    return fit;
  };
  return (userId) => {
    const record = records.get(userId);
    const marks = record?.subjects ?? {};
    const goalsOf = (kind: GoalKind, ids: string[] = []): SharedGoal[] =>
      ids.flatMap((id) => {
        const goal = catalogue[kind === 'careers' ? 'jobs' : kind].byId.get(id);
        if (!goal) return [];
        return {
          ...toReference(goal, locale),
          kind,
          ...fitOf(goal, Object.keys(marks)),
        };
      });
    return {
      grade: record?.grade ?? null,
      kind: record?.marksKind ?? 'expected',
      average: record ? averageOf(record) : null,
      subjects: subjects
        .filter(({ slug }) => Object.hasOwn(marks, slug))
        .map((entry) => ({
          slug: entry.slug,
          title: versionOf(entry, locale).title,
          mark: marks[entry.slug] ?? null,
        })),
      wanted: [...goalsOf('careers', record?.wantedCareers), ...goalsOf('majors', record?.wantedMajors)],
    };
  };
};

/** A reserved code leaves no trace: the rest are numbered as if it had never been listed. */
export const readAdmissionLists: PartReader<SharedChoice[]> = async (userIds, locale) => {
  const lists = await admissionListsOf(userIds, locale);
  return (userId) =>
    (lists.get(userId) ?? [])
      .filter((programme) => !isReserved(programme))
      .map((programme, index) => ({ ...programme, position: index + 1 }));
};

export const readListStates: PartReader<ListState> = async (userIds) => {
  const states = await listStatesOf(userIds);
  return (userId) => states.get(userId) ?? { count: 0, warnings: [] };
};

/** Without the levels that the person gave themselves. */
export const readCareerPlans: PartReader<SharedCareerPlan[]> = async (userIds, locale) => {
  const plans = await careerPlansOf(userIds, locale);
  const isGuarded = await guardedAmong(userIds);
  return (userId) =>
    (plans.get(userId) ?? []).map(({ documentId, title, target, from, steps }) => ({
      documentId,
      title,
      target,
      from,
      steps: steps.map((step) => ({
        title: isGuarded(userId) ? withoutContactDetails(step.title) : step.title,
        dueOn: step.dueOn,
        done: step.done,
      })),
    }));
};

export const readCvs: PartReader<CvOutline | null> = async (userIds, locale) => {
  const cvs = await cvsOf(userIds, locale);
  const isGuarded = await guardedAmong(userIds);
  return (userId) => {
    const cv = cvs.get(userId) ?? null;
    return cv && isGuarded(userId) ? cvWithoutContact(cv) : cv;
  };
};
