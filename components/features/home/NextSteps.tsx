import clsx from 'clsx';
import { Check, Footprints } from 'lucide';
import type { ReactNode } from 'react';
import { ButtonLink } from '@/components/ui/Button';
import { Icon } from '@/components/ui/Icon';
import { Section } from '@/components/ui/Layout';
import { useFrame } from '@/components/ui/frame';
import { useTranslation } from '@/components/ui/texts';
import { paths } from '@/services/paths';
import type { PersonalHome } from '@/services/server/load-personal-home';
import styles from './PersonalHome.module.css';
import { ENOUGH_CHOICES, isYoung, stepsOf } from './steps';

export function NextSteps(home: PersonalHome): ReactNode {
  const { t } = useTranslation('personal-home');
  const { subjectLimit } = useFrame().site;
  // A counsellor is here for her classes, and not for her own next career.
  if (home.classes.counselling) return null;
  const steps = stepsOf(home, subjectLimit);
  const next = steps.find(({ done }) => !done);
  const { stage, isAdult } = home.situation;
  const figures = {
    percent: home.completeness?.percent,
    choices: home.admissionList.count,
    enough: ENOUGH_CHOICES,
  };
  const notMine = !isAdult && stage && (
    <ButtonLink href={paths.record} variant="quiet" size="small">
      {t('stage.change')}
    </ButtonLink>
  );
  return (
    <Section
      panel
      title={t('steps.title')}
      icon={Footprints}
      intro={stage ? t(`stage.${isYoung(home.situation) ? 'young' : stage}`) : undefined}
      action={notMine}
    >
      <ol className={styles.steps}>
        {steps.map((step, index) => (
          <li
            key={step.name}
            className={clsx(step.done && styles.done)}
            aria-current={step === next ? 'step' : undefined}
          >
            <span className={styles.mark}>
              {step.done ? <Icon of={Check} size={20} role="img" aria-label={t('steps.done')} /> : index + 1}
            </span>
            <div>
              <h3>{t(`steps.${step.name}.title`)}</h3>
              {!step.done && (
                <>
                  <p>{t(`steps.${step.name}.text`, figures)}</p>
                  <ButtonLink
                    href={step.href}
                    variant={step === next ? 'accent' : 'outline'}
                    size={step === next ? 'medium' : 'small'}
                  >
                    {t(`steps.${step.name}.action`)}
                  </ButtonLink>
                </>
              )}
            </div>
          </li>
        ))}
      </ol>
    </Section>
  );
}
