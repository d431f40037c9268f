import { sum } from 'simple-statistics';
import type { AdmissionRule } from '../../shared/studies';
import {
  type Assessment,
  type CompetitiveScore,
  type Marks,
  NEAR_MARKS,
  type Outcome,
  type RuleCheck,
  type Standing,
} from '../../shared/study-plan';
import {
  averageDeficit,
  candidatesFor,
  hundredths,
  isOpen,
  knownMarks,
  raisedBy,
  type Requirements,
  takes,
} from './requirements';

const meanHundredths = (marks: number[]): number => sum(marks.map(hundredths)) / marks.length;

export const averageOf = (marks: Marks): number | null =>
  knownMarks(marks).length > 0 ? Math.round(meanHundredths(knownMarks(marks))) / 100 : null;

const allKnown = (marks: Marks): boolean =>
  Object.keys(marks).length > 0 && !Object.values(marks).includes(null);

function checkAverage(requirements: Requirements, marks: Marks): Outcome {
  if (averageDeficit(requirements, marks) > 0) return 'unmet';
  return allKnown(marks) || !requirements.minimumAverage ? 'met' : 'pending';
}

function checkRule(rule: AdmissionRule, marks: Marks): RuleCheck {
  const candidates = candidatesFor(rule, marks);
  const missing = Math.max(0, rule.count - candidates.length);
  const short = candidates
    .slice(0, rule.count)
    .filter(({ lacks }) => lacks > 0)
    .map(({ subject, lacks }) => ({ subject, by: lacks / 100 }));
  const certain = candidates.filter(({ subject, lacks }) => lacks === 0 && marks[subject] !== null);
  if (missing + short.length > 0) return { outcome: 'unmet', missing, short };
  return { outcome: certain.length >= rule.count ? 'met' : 'pending', missing, short };
}

export function standingOf(requirements: Requirements, marks: Marks): Standing {
  if (isOpen(requirements, marks)) return 'open';
  // A student with no marks yet can still choose subjects. One with marks can only raise them.
  const oneStepAway =
    knownMarks(marks).length > 0
      ? [raisedBy(NEAR_MARKS, marks)]
      : requirements.rules
          .flatMap(({ subjects }) => subjects)
          .filter((subject) => !takes(marks, subject))
          .map((subject) => ({ ...marks, [subject]: null }));
  return oneStepAway.some((changed) => isOpen(requirements, changed)) ? 'nearly' : 'closed';
}

/** The required subjects are the student's best for each rule, each counted once. With no rules, all subjects count. */
function competitiveScore(
  { rules }: Requirements,
  marks: Marks,
  averageWeight: number,
): CompetitiveScore | null {
  if (!allKnown(marks) || rules.some((rule) => candidatesFor(rule, marks).length < rule.count)) return null;
  const subjects = rules.flatMap((rule) =>
    candidatesFor(rule, marks)
      .slice(0, rule.count)
      .map(({ subject }) => subject),
  );
  const required = [...new Set(subjects)].map((subject) => ({ subject, mark: Number(marks[subject]) }));

  const average = meanHundredths(knownMarks(marks));
  const requiredMean = required.length > 0 ? meanHundredths(required.map(({ mark }) => mark)) : average;
  const requiredWeight = Number((1 - averageWeight).toFixed(6));
  return {
    value: Math.round(averageWeight * average + requiredWeight * requiredMean) / 100,
    average: Math.round(average) / 100,
    averageWeight,
    required,
    requiredMean: Math.round(requiredMean) / 100,
    requiredWeight,
  };
}

export const assess = (requirements: Requirements, marks: Marks, averageWeight: number): Assessment => ({
  standing: standingOf(requirements, marks),
  average: checkAverage(requirements, marks),
  rules: requirements.rules.map((rule) => checkRule(rule, marks)),
  score: competitiveScore(requirements, marks, averageWeight),
});
