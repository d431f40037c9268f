import type { ReactNode } from 'react';
import { Button } from '@/components/ui/Button';
import { Row, SmallPrint } from '@/components/ui/Layout';
import { Link } from '@/components/ui/Link';
import { useTranslation } from '@/components/ui/texts';
import { paths } from '@/services/paths';
import { withQuery } from '@/services/query';
import { useAppDispatch } from '@/store';
import { averageCleared } from '@/store/subjects';
import type { Student } from './useStudent';

/** The average that was entered on its own tab, wherever it decides a verdict. */
export function StatedAverage({ student: { stated, taken } }: { student: Student }): ReactNode {
  const { t } = useTranslation('plan');
  const dispatch = useAppDispatch();
  if (stated === undefined) return null;
  if (taken.length > 0 && taken.every(({ mark }) => mark !== null))
    return <SmallPrint>{t('saved.averageReplaced', { average: stated })}</SmallPrint>;
  return (
    <Row>
      <strong>{t('saved.average', { average: stated })}</strong>
      <Link href={withQuery(paths.quickPlan, { percentage: stated })} className="screen-only">
        {t('saved.changeAverage')}
      </Link>
      <Button variant="quiet" size="small" className="screen-only" onClick={() => dispatch(averageCleared())}>
        {t('saved.clearAverage')}
      </Button>
    </Row>
  );
}
