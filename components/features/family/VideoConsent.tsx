import type { ReactNode } from 'react';
import type { Family, GuardianLink } from '@shared/guardians';
import { useWrite } from '@/components/ui/requests/useWrite';
import { useFrame } from '@/components/ui/frame';
import { useTranslation } from '@/components/ui/texts';
import { useFormat } from '@/components/ui/useFormat';
import { Button } from '@/components/ui/Button';
import { Row } from '@/components/ui/Layout';
import { Notice } from '@/components/ui/Notice';
import { setVideoConsent } from '@/services/family';

interface VideoConsentProps {
  link: GuardianLink;
  /** Given on the guardian's side. */
  onChange?: (family: Family) => unknown;
}

/** Whether the guardian has consented, on a portal that asks for it. The guardian also gets the button. */
export function VideoConsent({ link, onChange }: VideoConsentProps): ReactNode {
  const { t } = useTranslation('family');
  const [format, { site }] = [useFormat(), useFrame()];
  const givenAt = link.videoConsentAt;
  const toggle = useWrite((cms) => setVideoConsent(cms, link.documentId, givenAt === null).then(onChange));

  if (!site.videoNeedsConsent) return null;
  return (
    <Notice tone={givenAt ? 'success' : 'info'} role="status">
      <p>{givenAt ? t('consent.given', { date: format.date(givenAt) }) : t('consent.missing')}</p>
      {onChange && (
        <Row>
          <Button
            variant={givenAt ? 'outline' : 'primary'}
            size="small"
            busy={toggle.busy}
            onClick={() => toggle.run()}
          >
            {t(givenAt ? 'consent.withdraw' : 'consent.give')}
          </Button>
        </Row>
      )}
    </Notice>
  );
}
