import { useFormikContext } from 'formik';
import { type ReactNode, useCallback, useEffect, useState } from 'react';
import type { BookingDetails } from '@shared/consultations';
import { useLoaded } from '@/components/consultations/useLoaded';
import { useCms, useFrame } from '@/components/layout/frame';
import { Link } from '@/components/ui/Link';
import { Notice } from '@/components/ui/Notice';
import { useTranslation } from '@/components/ui/useTranslation';
import { getFamily } from '@/services/family';
import { paths } from '@/services/paths';

const REMEDIES = {
  'birth-date-needed': { href: paths.profile, text: 'consent.text', link: 'consent.birthDate' },
  'consent-needed': { href: paths.family, text: 'errors:consent-needed', link: 'consent.invite' },
};

/** Its link opens in a new tab, so that the form keeps what was typed. Coming back asks again. */
function Obstacle(): ReactNode {
  const { t } = useTranslation('booking');
  const cms = useCms();
  const [returns, setReturns] = useState(0);
  const { data } = useLoaded(
    useCallback(() => getFamily(cms), [cms]),
    returns,
  );
  useEffect(() => {
    const count = (): void => setReturns((last) => last + 1);
    window.addEventListener('focus', count);
    return () => window.removeEventListener('focus', count);
  }, []);

  if (!data?.videoObstacle) return null;
  const { href, text, link } = REMEDIES[data.videoObstacle];
  return (
    <Notice role="status">
      <p>{t(text)}</p>
      <Link href={href} target="_blank">
        {t(link)}
      </Link>
    </Notice>
  );
}

/** Shown only to someone whose video booking would be refused. */
export function VideoConsentNotice(): ReactNode {
  const { values } = useFormikContext<BookingDetails>();
  return useFrame().site.videoNeedsConsent && values.type === 'video' && <Obstacle />;
}
