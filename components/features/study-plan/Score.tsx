import type { ReactNode } from 'react';
import { hundredths } from '@shared/marks';
import type { CompetitiveScore, PlanProgramme } from '@shared/study-plan';
import { useTranslation } from '@/components/ui/texts';
import { useFormat } from '@/components/ui/useFormat';
import { SmallPrint } from '@/components/ui/Layout';
import { subjectTitle } from './Conditions';
import styles from './Results.module.css';

function Arithmetic({ programme, score }: { programme: PlanProgramme; score: CompetitiveScore }): ReactNode {
  const { t } = useTranslation('plan');
  const format = useFormat();
  const { average, averageWeight, required, requiredMean, requiredWeight, value } = score;
  const subjects = format.list(
    required.map(({ subject, mark }) => `${subjectTitle(programme, subject)} (${mark})`),
  );
  return (
    <SmallPrint>
      <bdi
        dir="ltr"
        className={styles.sum}
      >{`${averageWeight} × ${average} + ${requiredWeight} × ${requiredMean} = ${value}`}</bdi>
      <span>
        {t(required.length > 0 ? 'score.terms' : 'score.termsWithoutRules', {
          average,
          requiredMean,
          subjects,
        })}
      </span>
    </SmallPrint>
  );
}

/** The student's competitive score beside last year's cut-off: whichever of the two is known. */
export function Score({
  programme,
  score,
}: {
  programme: PlanProgramme;
  score?: CompetitiveScore | null;
}): ReactNode {
  const { t } = useTranslation(['plan', 'studies']);
  const format = useFormat();
  const { lastCutOff, cutOffSource } = programme;
  if (!score)
    return (
      lastCutOff !== null && (
        <SmallPrint>
          {t('studies:cutOff.label')}: <b>{format.number(lastCutOff)}</b>{' '}
          {cutOffSource && <span>{t('studies:cutOff.source', { source: cutOffSource })}</span>}
        </SmallPrint>
      )
    );

  const lead = lastCutOff === null ? null : (hundredths(score.value) - hundredths(lastCutOff)) / 100;
  return (
    <div className={styles.score}>
      <dl>
        <div>
          <dt>{t('score.yours')}</dt>
          <dd>{format.number(score.value)}</dd>
        </div>
        {lastCutOff !== null && (
          <div>
            <dt>{t('score.cutOff')}</dt>
            <dd>{format.number(lastCutOff)}</dd>
          </div>
        )}
      </dl>
      {lead !== null && (
        <p data-outcome={lead < 0 ? 'unmet' : 'met'}>
          <strong>
            {t(lead < 0 ? 'score.below' : lead > 0 ? 'score.above' : 'score.level', {
              gap: format.number(Math.abs(lead)),
            })}
          </strong>
        </p>
      )}
      <Arithmetic programme={programme} score={score} />
      {lead !== null && cutOffSource && (
        <SmallPrint>{t('studies:cutOff.source', { source: cutOffSource })}</SmallPrint>
      )}
    </div>
  );
}
