import { BookOpen, GraduationCap } from 'lucide';
import type { ReactNode } from 'react';
import type { ActionStep, Writing } from '@shared/action-plans';
import { Icon } from '@/components/ui/Icon';
import { SmallPrint } from '@/components/ui/Layout';
import { Link } from '@/components/ui/Link';
import { useTranslation } from '@/components/ui/texts';
import { TypedText } from '@/components/ui/TypedText';
import { entryPath } from '@/services/paths';
import styles from './Consultations.module.css';

/** `newTab` is for a page that must not be left, as during a call. */
export function LinkOfStep({
  step: { link, entry },
  newTab,
}: {
  step: ActionStep;
  newTab?: boolean;
}): ReactNode {
  const { t } = useTranslation('consultations');
  if (!link) return null;
  if (!entry) return <SmallPrint>{t('linkGone')}</SmallPrint>;
  const icon = link.type === 'courses' ? BookOpen : GraduationCap;
  return (
    <Link
      href={entryPath({ type: link.type, slug: entry.slug })}
      target={newTab ? '_blank' : undefined}
      className={styles.stepLink}
    >
      <Icon of={icon} size={18} />
      <bdi lang={entry.lang}>{entry.title}</bdi>
    </Link>
  );
}

export function PlanView({ text, steps }: Writing): ReactNode {
  return (
    <>
      {text && <TypedText text={text} />}
      {steps.length > 0 && (
        <ol className={styles.steps}>
          {steps.map((step, index) => (
            <li key={index}>
              {step.text && <TypedText text={step.text} />}
              <LinkOfStep step={step} />
            </li>
          ))}
        </ol>
      )}
    </>
  );
}
