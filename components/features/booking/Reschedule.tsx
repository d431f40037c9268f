import { CalendarX } from 'lucide';
import { type ReactNode, useState } from 'react';
import type { Consultation } from '@shared/consultations';
import type { Read } from '@/components/ui/requests/useRead';
import { useWrite } from '@/components/ui/requests/useWrite';
import { Button } from '@/components/ui/Button';
import { EmptyState } from '@/components/ui/EmptyState';
import { Row } from '@/components/ui/Layout';
import { useTranslation } from '@/components/ui/texts';
import { changeConsultation } from '@/services/consultations';
import styles from './Booking.module.css';
import { ChosenSlot } from './ChosenSlot';
import { moveTo, WhatFollows } from './Offers';
import { TimePicker } from './TimePicker';
import { useSlotChoice } from './useSlotChoice';

export function Reschedule({
  booking,
  onDone,
}: {
  booking: Read<Consultation>;
  onDone: () => void;
}): ReactNode {
  const { t } = useTranslation('booking');
  const consultation = booking.data;
  const choice = useSlotChoice();
  const [sameAdvisor, setSameAdvisor] = useState(false);
  const { documentId: moving, field } = consultation;
  const search = { field: field?.slug, moving, sameAs: sameAdvisor ? moving : undefined };
  const move = useWrite(async (cms) => {
    const moved = await choice.claim((timeSlot) =>
      changeConsultation(cms, consultation.documentId, moveTo(consultation, timeSlot)),
    );
    if (!moved) return;
    booking.show(moved);
    onDone();
  });
  return (
    <>
      <div className={styles.ticks}>
        <label>
          <input
            type="checkbox"
            checked={sameAdvisor}
            onChange={({ target }) => {
              setSameAdvisor(target.checked);
              choice.clear();
            }}
          />
          <span>{t('move.sameAdvisor')}</span>
        </label>
      </div>
      <TimePicker key={String(sameAdvisor)} search={search} choice={choice}>
        <EmptyState icon={CalendarX} heading="h3" title={t('noTimes')} text={t('noTimesHelp')} />
      </TimePicker>
      {choice.slot && <ChosenSlot slot={choice.slot} />}
      {choice.slot && <WhatFollows consultation={consultation} />}
      <Row>
        {choice.slot && (
          <Button variant="accent" busy={move.busy} onClick={() => move.run()}>
            {t('move.confirm')}
          </Button>
        )}
        <Button variant="outline" onClick={onDone}>
          {t('common:actions.goBack')}
        </Button>
      </Row>
    </>
  );
}
