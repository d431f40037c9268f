import { CalendarPlus } from 'lucide';
import type { ReactNode } from 'react';
import type { PupilEntry } from '@shared/class-work';
import { Button, ButtonLink } from '@/components/ui/Button';
import { Row, Section, SmallPrint } from '@/components/ui/Layout';
import { useRead } from '@/components/ui/requests/useRead';
import { useTranslation } from '@/components/ui/texts';
import { useFormat } from '@/components/ui/useFormat';
import { getFreeSlots } from '@/services/consultations';
import { paths } from '@/services/paths';
import { Signed } from './Signed';

const TIMES_OFFERED = 3;

/** A time opens the booking form already filled in, so the second press books it. */
export function Referral({ entry, onPutAway }: { entry: PupilEntry; onPutAway: () => void }): ReactNode {
  const { t } = useTranslation('class-work');
  const format = useFormat();
  const field = entry.field?.slug;
  const times = useRead(['referral-times', field], (cms) =>
    getFreeSlots(cms, { field, limit: TIMES_OFFERED }),
  );
  return (
    <Section panel title={t('referral.title')} intro={entry.field?.title} icon={CalendarPlus}>
      <Signed {...entry} />
      <Row>
        {times.data?.data.map(({ documentId, startsAt }) => (
          <ButtonLink key={documentId} href={paths.referredBooking(field, documentId)} size="small">
            {`${format.day(startsAt)} · ${format.time(startsAt)}`}
          </ButtonLink>
        ))}
        <ButtonLink href={paths.referredBooking(field)} variant="outline" size="small">
          {t('referral.allTimes')}
        </ButtonLink>
        <Button variant="quiet" size="small" onClick={onPutAway}>
          {t('referral.putAway')}
        </Button>
      </Row>
      <SmallPrint>{t('referral.private', { zone: format.zone() })}</SmallPrint>
    </Section>
  );
}
