import { CircleCheck, CircleHelp, CircleX, ClipboardList, Target } from 'lucide';
import { memo, type ReactNode } from 'react';
import { hundredths } from '@shared/marks';
import type { Assessment, Outcome, PlanProgramme, RuleCheck } from '@shared/study-plan';
import { Icon } from '@/components/ui/Icon';
import { useTranslation } from '@/components/ui/texts';
import { useFormat } from '@/components/ui/useFormat';
import { useStudyWording } from '@/components/features/studies/wording';
import styles from './Results.module.css';
import { sameData } from './same-data';

const ICONS = {
  met: CircleCheck,
  pending: Target,
  unmet: CircleX,
  unknown: CircleHelp,
  later: ClipboardList,
};

export const subjectTitle = ({ rules, requiredSubjects }: PlanProgramme, slug: string): string =>
  [...rules.flatMap(({ subjects }) => subjects), ...requiredSubjects].find((subject) => subject.slug === slug)
    ?.title ?? slug;

interface Line {
  /** Empty for a condition that the programme does not have. */
  text: string;
  outcome?: keyof typeof ICONS;
  why?: string | false;
}

/** Nobody aims for a sex or a wilayat. */
const asFact = (outcome: Outcome = 'pending'): Line['outcome'] =>
  outcome === 'pending' ? 'unknown' : outcome;

interface ConditionsProps {
  programme: PlanProgramme;
  assessment?: Assessment;
  /** The student's, when known. */
  average?: number | null;
}

interface LinesProps {
  programme: PlanProgramme;
  assessment?: Omit<Assessment, 'score'> & { hasScore: boolean };
  averageOutcome?: Outcome;
  /** The student's average, when it is too low. */
  lowAverage: number | false;
}

const Lines = memo(function Lines({
  programme,
  assessment,
  averageOutcome,
  lowAverage,
}: LinesProps): ReactNode {
  const { t } = useTranslation('plan');
  const format = useFormat();
  const wording = useStudyWording();
  const { minimumAverage, rules } = programme;

  const whyNot = ({ missing, short }: RuleCheck, size: number): string =>
    [
      ...(missing > 0 ? [size === 1 ? t('why.notTaken') : t('why.missing', { count: missing })] : []),
      ...short.map(({ subject, by }) =>
        t('why.short', { count: by, subject: subjectTitle(programme, subject) }),
      ),
    ].join(' ');

  const texts = wording.conditions(programme);
  const missing = assessment?.missingSubjects.map((slug) => subjectTitle(programme, slug)) ?? [];
  const hasSubjects = assessment?.rules.some(({ outcome }) => outcome !== 'pending') || assessment?.hasScore;
  const isOtherKind = assessment?.toCheck.some(
    (doubt) => doubt === 'disability-kind' || doubt === 'other-audience',
  );
  const lines: Line[] = [
    {
      text: minimumAverage ? wording.average(hundredths(minimumAverage) / 100) : '',
      outcome: averageOutcome,
      why: lowAverage !== false && t('why.average', { average: format.number(lowAverage) }),
    },
    ...rules.map((rule, index) => {
      const check = assessment?.rules[index];
      return {
        text: wording.rule(rule),
        outcome: check?.outcome,
        why: check && whyNot(check, rule.subjects.length),
      };
    }),
    {
      text: texts.requiredSubjects,
      outcome: missing.length > 0 ? 'unmet' : hasSubjects ? 'met' : 'pending',
      why: missing.length > 0 && t('why.notTakenOf', { subjects: format.list(missing) }),
    },
    { text: texts.gender, outcome: asFact(assessment?.gender) },
    { text: texts.wilayats, outcome: asFact(assessment?.wilayat) },
    { text: texts.audiences, outcome: isOtherKind ? 'unknown' : asFact(assessment?.audiences) },
    { text: texts.furtherSteps, outcome: 'later' },
    // The card of a programme to check says it among its reasons.
    { text: assessment?.toCheck.includes('incomplete') ? '' : texts.incomplete, outcome: 'unknown' },
  ];

  return (
    <ul className={styles.conditions}>
      {lines
        .filter(({ text }) => text)
        .map(({ text, outcome = 'pending', why }, index) => {
          const icon = ICONS[outcome];
          return (
            <li key={index} data-outcome={outcome}>
              <Icon of={icon} size={18} role="img" aria-label={t(`outcome.${outcome}`)} />
              <span>
                <span>{text}</span> {why && <strong>{why}</strong>}
              </span>
            </li>
          );
        })}
    </ul>
  );
}, sameData);

const withoutScore = ({ score, ...outcomes }: Assessment): LinesProps['assessment'] => ({
  ...outcomes,
  hasScore: Boolean(score),
});

/** A programme's conditions, each with how the student stands against it. Most marks move only the score. */
export function Conditions({ programme, assessment, average = null }: ConditionsProps): ReactNode {
  const minimum = hundredths(programme.minimumAverage ?? 0);
  const byAverage = average === null ? undefined : hundredths(average) >= minimum ? 'met' : 'unmet';
  const averageOutcome = assessment?.average ?? byAverage;
  return (
    <Lines
      programme={programme}
      assessment={assessment && withoutScore(assessment)}
      averageOutcome={averageOutcome}
      lowAverage={averageOutcome === 'unmet' && (average ?? 0)}
    />
  );
}
