import type { ReactNode } from 'react';
import type { SharedGoal } from '@shared/sharing';
import { useLocale } from '@/components/ui/locale';
import { BulletList } from '@/components/ui/Text';
import { useTranslation } from '@/components/ui/texts';
import { useFormat } from '@/components/ui/useFormat';

/** The careers and majors that a pupil wants, each with how her subjects stand with it. */
export function SharedGoals({ goals }: { goals: SharedGoal[] }): ReactNode {
  const { t } = useTranslation('sharing');
  const format = useFormat();
  const locale = useLocale();
  const lines = goals.map(({ title, state, lacking }) =>
    [
      t(`wanted.${state}`, { title }),
      lacking.length > 0 &&
        t('wanted.lacking', { subjects: format.list(lacking.map((subject) => subject.title)) }),
    ]
      .filter(Boolean)
      .join(' '),
  );
  return (
    goals.length > 0 && (
      <div>
        <b>{t('wanted.title')}</b>
        <BulletList items={[...new Set(lines)]} lang={locale} />
      </div>
    )
  );
}
