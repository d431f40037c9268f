import { Scale } from 'lucide';
import type { ReactNode } from 'react';
import { comparedAs } from '@shared/programme-comparison';
import type { ProgrammeCard } from '@shared/studies';
import { ButtonLink } from '@/components/ui/Button';
import { paths } from '@/services/paths';
import { useAppSelector } from '@/store';
import styles from './Studies.module.css';

interface Props {
  programme: Pick<ProgrammeCard, 'code' | 'slug' | 'title'>;
  label: string;
}

/** Opens the comparison with this programme beside those that were compared last. */
export function CompareLink({ programme, label }: Props): ReactNode {
  const compared = useAppSelector((state) => state.compared);
  return (
    <ButtonLink
      href={paths.compareProgrammes([...new Set([...compared, comparedAs(programme)])])}
      variant="quiet"
      size="small"
      icon={Scale}
      rel="nofollow"
      aria-label={`${label}: ${programme.code ?? programme.title}`}
      className={`${styles.compare} screen-only`}
    >
      {label}
    </ButtonLink>
  );
}
