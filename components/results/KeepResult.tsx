import type { ReactNode } from 'react';
import type { Attempt } from '@shared/scales';
import { useViewer } from '@/components/layout/frame';
import { Link } from '@/components/ui/Link';
import { Notice } from '@/components/ui/Notice';
import { useTranslation } from '@/components/ui/useTranslation';
import { paths } from '@/services/paths';
import { useAppSelector } from '@/store';

/** Only the browser that took the scale can keep its result, so someone who was sent the link is not asked. */
export function KeepResult({ attempt: { scale, documentId } }: { attempt: Attempt }): ReactNode {
  const { t } = useTranslation('scales');
  const viewer = useViewer();
  const isTakenHere = useAppSelector(({ scales }) => scales.results[scale] === documentId);
  if (viewer || !isTakenHere) return null;
  return (
    <div className="screen-only">
      <Notice>
        <p>{t('keep.text')}</p>
        <Link href={paths.signIn(paths.result(documentId))}>{t('keep.link')}</Link>
      </Notice>
    </div>
  );
}
