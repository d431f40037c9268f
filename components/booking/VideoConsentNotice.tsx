import { useFormikContext } from 'formik';
import type { ReactNode } from 'react';
import type { BookingDetails } from '@shared/consultations';
import { useFrame } from '@/components/layout/frame';
import { Link } from '@/components/ui/Link';
import { Notice } from '@/components/ui/Notice';
import { useTranslation } from '@/components/ui/useTranslation';
import { paths } from '@/services/paths';

/** Its links open in a new tab, so that the form keeps what was typed. */
export function VideoConsentNotice(): ReactNode {
  const { t } = useTranslation('booking');
  const { values } = useFormikContext<BookingDetails>();
  if (!useFrame().site.videoNeedsConsent || values.type !== 'video') return null;
  return (
    <Notice>
      <p>{t('consent.text')}</p>
      <Link href={paths.profile} target="_blank">
        {t('consent.birthDate')}
      </Link>
      <Link href={paths.family} target="_blank">
        {t('consent.invite')}
      </Link>
    </Notice>
  );
}
