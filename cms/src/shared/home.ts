import type { ListSummary } from './admission-list';
import type { MyWork } from './class-work';
import type { MyClasses } from './classes';
import type { Consultation } from './consultations';
import type { FavoriteCount } from './favorites';
import type { CareerPlan } from './next-career';
import type { Outcome } from './outcomes';
import type { Completeness, PastResult } from './profile';
import type { Situation } from './pupil-record';

/** All that the signed-in home shows of the person's own. */
export interface OwnHome {
  situation: Situation;
  /** Null at a stage that has no step for the profile. */
  completeness: Completeness | null;
  classes: MyClasses;
  classWork: MyWork | null;
  /** The next one. */
  consultation: Consultation | null;
  /** The latest of each scale, newest first. */
  results: PastResult[];
  outcomes: Outcome[];
  careerPlans: CareerPlan[];
  admissionList: ListSummary;
  favoriteCounts: FavoriteCount[];
  /** The slugs of the latest favorite professions. */
  favoriteJobs: string[];
}
