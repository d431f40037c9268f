import { Circle, CircleCheck } from 'lucide';
import type { ReactNode } from 'react';
import { formatterFor } from '@shared/format';
import type { SharedCareerPlan } from '@shared/sharing';
import { Icon } from '@/components/ui/Icon';
import { Link } from '@/components/ui/Link';
import { useLocale } from '@/components/ui/locale';
import { useTranslation } from '@/components/ui/texts';
import { paths } from '@/services/paths';
import styles from './Sharing.module.css';

/** Its page needs the `sharing` namespace. */
export function SharedCareerPlans({ plans }: { plans: SharedCareerPlan[] }): ReactNode {
  const { t } = useTranslation('sharing');
  // A day with no time is read as midnight UTC.
  const format = formatterFor(useLocale(), 'UTC');
  return plans.map(({ documentId, title, target, from, steps }) => (
    <div key={documentId}>
      <p>
        <strong>
          {target ? (
            <Link href={paths.job(target.slug)}>
              <bdi lang={target.lang}>{title}</bdi>
            </Link>
          ) : (
            <bdi>{title}</bdi>
          )}
        </strong>{' '}
        {from.length > 0 && (
          <span>{t('planFrom', { from: format.list(from.map((start) => start.title)) })}</span>
        )}
      </p>
      <ul className={styles.steps}>
        {steps.map((step, at) => {
          const icon = step.done ? CircleCheck : Circle;
          return (
            <li key={at}>
              <Icon of={icon} size={18} role="img" aria-label={t(step.done ? 'stepDone' : 'stepToDo')} />
              <span dir="auto">
                {[step.title, step.dueOn && format.date(step.dueOn)].filter(Boolean).join(' · ')}
              </span>
            </li>
          );
        })}
      </ul>
    </div>
  ));
}
