import type { Gender } from './scales';

/** Fewer people give percentiles that are mostly noise. */
export const MIN_NORM_GROUP = 200;

interface ItemAudit {
  slug: string;
  text: string;
  /** With the total of the dimension's other items. */
  correlation: number | null;
  weak: boolean;
}

export interface DimensionAudit {
  dimension: string;
  alpha: number | null;
  /** Cohen's d. Above 0, girls and women score higher. */
  genderDifference: number | null;
  items: ItemAudit[];
}

export interface NormGroupAudit {
  gender: Gender;
  grade: string;
  people: number;
  /** Whether a table from these items is already published. */
  published: boolean;
}

export interface ScaleAudit {
  slug: string;
  title: string;
  /** Signed-in people whose first attempt was on the current items. */
  people: number;
  dimensions: DimensionAudit[];
  groups: NormGroupAudit[];
}
