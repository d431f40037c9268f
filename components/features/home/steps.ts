import { COMPARED_JOBS } from '@shared/limits';
import { hasMarks, type Situation, type Stage } from '@shared/pupil-record';
import { paths } from '@/services/paths';
import type { PersonalHome } from '@/services/server/load-personal-home';
import { TRAITS_SCALE } from '@shared/scales';

/** What the admission guide asks of anyone who is eligible for as many. */
export const ENOUGH_CHOICES = 12;

export interface Step {
  /** A key under `steps` in the translations. */
  name: StepName;
  href: string;
  done: boolean;
}

function allSteps(
  { situation: { record }, results, favoriteJobs, matches, ...home }: PersonalHome,
  subjectLimit: number,
) {
  const interests = results.find((result) => result.interests);
  const isMarked = record !== null && hasMarks(record);
  return {
    scale: { href: paths.careerTest, done: interests !== undefined },
    traits: { href: paths.eta, done: results.some(({ scale }) => scale === TRAITS_SCALE) },
    stage: { href: paths.record, done: false },
    subjects: { href: paths.subjects, done: Object.keys(record?.subjects ?? {}).length >= subjectLimit },
    favorites: {
      href: interests && matches.length > 0 ? `${paths.result(interests.documentId)}#matches` : paths.jobs,
      done: favoriteJobs.length >= COMPARED_JOBS.min,
    },
    // Nothing records a comparison, so it counts as done once the step after it is.
    compare: { href: paths.comparison(favoriteJobs), done: home.consultation !== null },
    expectedMarks: { href: paths.studyPlan, done: isMarked },
    list: { href: paths.savedPlan, done: home.admissionList.count >= ENOUGH_CHOICES },
    finalMarks: { href: paths.studyPlan, done: isMarked && record.marksKind === 'final' },
    checkList: { href: paths.savedPlan, done: false },
    nextCareer: { href: paths.nextCareer, done: home.careerPlans.length > 0 },
    // Nothing records a download, and a CV is worth keeping up to date.
    cv: { href: paths.cv, done: false },
    advisor: { href: paths.booking(), done: home.consultation !== null },
    profile: { href: paths.profile, done: home.completeness?.next === null },
  };
}

type StepName = keyof ReturnType<typeof allSteps>;

const STEPS: Record<Stage | 'unknown', StepName[]> = {
  unknown: ['scale', 'stage', 'favorites', 'advisor', 'profile'],
  exploring: ['scale', 'subjects', 'favorites', 'compare', 'advisor', 'profile'],
  applying: ['expectedMarks', 'list', 'scale', 'advisor'],
  results: ['finalMarks', 'checkList', 'advisor'],
  working: ['nextCareer', 'cv', 'scale', 'advisor', 'profile'],
};

/** Below grade 9, where the interest scales start. The traits scale starts at grade 8, and subjects are years away. */
const YOUNG_STEPS: StepName[] = ['favorites', 'compare', 'advisor', 'profile'];

/** A pupil has a stage and no grade when the class is below the grades that a record holds. */
export const isYoung = ({ stage, grade }: Situation): boolean =>
  grade === '8' || (stage === 'exploring' && (grade === null || grade === '7'));

function namesFor(situation: Situation): StepName[] {
  if (!isYoung(situation)) return STEPS[situation.stage ?? 'unknown'];
  return situation.grade === '8' ? ['traits', ...YOUNG_STEPS] : YOUNG_STEPS;
}

/** In order. The first that is not done is the one next step. */
export function stepsOf(home: PersonalHome, subjectLimit: number): Step[] {
  const { stage, grade } = home.situation;
  const names = namesFor(home.situation);
  const awaitsResults = stage === 'applying' && grade !== '11';
  const steps = allSteps(home, subjectLimit);
  return [...names, ...(awaitsResults ? (['finalMarks'] as const) : [])].map((name) => ({
    name,
    ...steps[name],
  }));
}
