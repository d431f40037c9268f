import { Route } from 'lucide';
import type { ReactNode } from 'react';
import type { CareerPlan } from '@shared/next-career';
import type { PlanStep } from '@shared/study-plan';
import { ButtonLink } from '@/components/ui/Button';
import { Section } from '@/components/ui/Layout';
import { useRead } from '@/components/ui/requests/useRead';
import { useWrite } from '@/components/ui/requests/useWrite';
import { useTranslation } from '@/components/ui/texts';
import { getCareerPlans, stepCallsOf } from '@/services/next-career';
import { paths } from '@/services/paths';
import styles from './NextCareer.module.css';

/** On the personal home. Its page needs the `career-plan` namespace. */
export default function CareerPlansPanel({ careerPlans }: { careerPlans: CareerPlan[] }): ReactNode {
  const { t } = useTranslation('career-plan');
  const plans = useRead(['career-plans'], getCareerPlans, { initial: careerPlans });
  const tick = useWrite(
    (cms, { plan, step }: { plan: string; step: PlanStep }) =>
      stepCallsOf(plan).changeStep(cms, step.documentId, { done: step.done }),
    {
      on: plans,
      expect: (before, { step }) =>
        before.map((plan) => ({
          ...plan,
          steps: plan.steps.map((other) => (other.documentId === step.documentId ? step : other)),
        })),
    },
  );

  return plans.data.map(({ documentId: plan, title, steps }) => (
    <Section
      key={plan}
      panel
      title={t('towards', { title })}
      intro={t('progress', { done: steps.filter(({ done }) => done).length, total: steps.length })}
      icon={Route}
      action={
        <ButtonLink href={paths.careerPlans(plan)} variant="outline" size="small">
          {t('open')}
        </ButtonLink>
      }
    >
      <ul className={styles.ticks}>
        {steps.map((step) => (
          <li key={step.documentId}>
            <label>
              <input
                type="checkbox"
                checked={step.done}
                onChange={() => tick.run({ plan, step: { ...step, done: !step.done } })}
              />
              <span dir="auto">{step.title}</span>
            </label>
          </li>
        ))}
      </ul>
    </Section>
  ));
}
