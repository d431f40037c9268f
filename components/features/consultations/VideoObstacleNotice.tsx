import type { ReactNode } from 'react';
import type { Side, VideoObstacle } from '@shared/consultations';
import { Link } from '@/components/ui/Link';
import { Notice } from '@/components/ui/Notice';
import { useTranslation } from '@/components/ui/texts';
import { paths } from '@/services/paths';

/** Its links open in a new tab, so that a form keeps what was typed. */
export function VideoObstacleNotice({ obstacle, side }: { obstacle: VideoObstacle; side: Side }): ReactNode {
  const { t } = useTranslation('consultations');
  if (side === 'advisor') return <Notice role="status">{t('consent.awaited')}</Notice>;
  return (
    <Notice role="status">
      <p>{t(`errors:${obstacle}`)}</p>
      {obstacle === 'birth-date-needed' && (
        <p>
          <Link href={paths.profile} target="_blank">
            {t('consent.birthDate')}
          </Link>
        </p>
      )}
      <p>
        <Link href={paths.family} target="_blank">
          {t('consent.invite')}
        </Link>
      </p>
    </Notice>
  );
}
