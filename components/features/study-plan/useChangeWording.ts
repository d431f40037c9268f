import type { SchoolSubject } from '@shared/studies';
import type { Change } from '@shared/study-plan';
import { useTranslation } from '@/components/ui/texts';

/** "3 more marks in Chemistry opens 14 more programmes." */
export function useChangeWording(subjects: SchoolSubject[]): (change: Change, opens: number) => string {
  const { t } = useTranslation('plan');
  const titleOf = (slug: string): string | undefined =>
    subjects.find((subject) => subject.slug === slug)?.title;
  return (change, opens) => {
    const cause = t(`whatIf.${change.type}`, {
      ...('subject' in change && { subject: titleOf(change.subject) }),
      ...('instead' in change && { instead: titleOf(change.instead) }),
      ...('marks' in change && { marks: t('whatIf.marks', { count: change.marks }) }),
    });
    return `${cause} ${t('whatIf.opens', { count: opens })}`;
  };
}
