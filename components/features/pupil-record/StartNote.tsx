import type { ReactNode } from 'react';
import { levelsOf, type StartingLevel } from '@shared/pupil-record';
import { SmallPrint } from '@/components/ui/Layout';
import { useTranslation } from '@/components/ui/texts';

/** Says which professions come first among the matches, and why. Its page needs the `start-level` namespace. */
export function StartNote({ start }: { start: StartingLevel }): ReactNode {
  const { t } = useTranslation('start-level');
  const level = t(`common:preparation.${start.level}`);
  const first = t(levelsOf(start).length > 1 ? 'fromLevel' : 'atLevel', { level });
  return <SmallPrint>{`${first} ${t(start.basis)} ${t('rest')}`}</SmallPrint>;
}
