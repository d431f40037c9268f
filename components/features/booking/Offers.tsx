import { CalendarClock } from 'lucide';
import type { ReactNode } from 'react';
import type { BookingInput, Consultation, Offer } from '@shared/consultations';
import { useWhen } from '@/components/features/consultations/useWhen';
import { Button } from '@/components/ui/Button';
import { Row, Section, SmallPrint } from '@/components/ui/Layout';
import { Notice } from '@/components/ui/Notice';
import type { Read } from '@/components/ui/requests/useRead';
import { useWrite } from '@/components/ui/requests/useWrite';
import { useTranslation } from '@/components/ui/texts';
import { useFormat } from '@/components/ui/useFormat';
import { changeConsultation } from '@/services/consultations';
import styles from './Booking.module.css';

/** Someone whose day was closed, and who may no longer have a video call, can still meet by chat. */
export const moveTo = ({ offers, videoObstacle }: Consultation, timeSlot: string): Partial<BookingInput> =>
  offers && videoObstacle ? { timeSlot, type: 'chat' } : { timeSlot };

/** Says what goes along to another advisor, before the student chooses one. */
export function WhatFollows({
  consultation: { shares, offers, videoObstacle },
}: {
  consultation: Consultation;
}): ReactNode {
  const { t } = useTranslation('booking');
  const format = useFormat();
  return (
    <>
      {offers && videoObstacle && <Notice>{t('offers.asChat')}</Notice>}
      {shares.length > 0 && (
        <SmallPrint>
          {t('offers.shared', { parts: format.list(shares.map((part) => t(`brief:part.${part}`))) })}
        </SmallPrint>
      )}
    </>
  );
}

interface OffersProps {
  booking: Read<Consultation>;
  onTaken: () => void;
  onChooseAnother: () => void;
}

export function Offers({ booking, onTaken, onChooseAnother }: OffersProps): ReactNode {
  const { t } = useTranslation('booking');
  const [when, format] = [useWhen(), useFormat()];
  const consultation = booking.data;
  const { documentId, offers = [], field } = consultation;
  const take = useWrite((cms, { timeSlot }: Offer) =>
    changeConsultation(cms, documentId, moveTo(consultation, timeSlot)).then(booking.show).then(onTaken),
  );
  return (
    <Section
      panel
      title={t('offers.title')}
      intro={t(offers.length > 0 ? 'offers.intro' : 'offers.none')}
      icon={CalendarClock}
    >
      {offers.map((offer) => (
        <div key={offer.timeSlot} className={styles.offer}>
          <div id={offer.timeSlot}>
            <h3>{when.full(offer)}</h3>
            <p>{t(offer.sameAdvisor ? 'offers.same' : 'offers.another', { name: offer.advisorName })}</p>
          </div>
          <SmallPrint>
            {t('offers.until', { day: format.day(offer.heldUntil), time: format.time(offer.heldUntil) })}
          </SmallPrint>
          <Button
            variant="accent"
            aria-describedby={offer.timeSlot}
            busy={take.busy}
            onClick={() => take.run(offer)}
          >
            {t('offers.take')}
          </Button>
        </div>
      ))}
      <WhatFollows consultation={consultation} />
      {field && (
        <Row>
          <Button variant={offers.length > 0 ? 'outline' : 'accent'} onClick={onChooseAnother}>
            {t('offers.choose')}
          </Button>
        </Row>
      )}
    </Section>
  );
}
