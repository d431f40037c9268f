import type { ReactNode } from 'react';
import { type Attempt, GUEST_RESULT_HOURS } from '@shared/scales';
import { Link } from '@/components/ui/Link';
import StartAfreshButton from '@/components/ui/session/StartAfreshButton';
import { useGuestResults } from '@/components/features/scales/useGuestResults';
import { ButtonLink } from '@/components/ui/Button';
import { Row } from '@/components/ui/Layout';
import { Notice } from '@/components/ui/Notice';
import { useTranslation } from '@/components/ui/texts';
import { paths } from '@/services/paths';

/** Shown to the visitor whose browser took the scale. */
export function KeepResult({ attempt: { scale, documentId } }: { attempt: Attempt }): ReactNode {
  const { t } = useTranslation('scales');
  const isHeld = useGuestResults().some((result) => result.documentId === documentId);
  if (!isHeld) return null;
  const here = paths.result(documentId);
  return (
    <div id="keep" className="screen-only">
      <Notice>
        <p>{t('keep.text', { hours: GUEST_RESULT_HOURS })}</p>
        <Row>
          <ButtonLink href={paths.signUp(here)} size="small">
            {t('keep.signUp')}
          </ButtonLink>
          <Link href={paths.signIn(here)}>{t('keep.link')}</Link>
        </Row>
        <StartAfreshButton label={t('keep.afresh')} path={paths.scale(scale)} />
      </Notice>
    </div>
  );
}
