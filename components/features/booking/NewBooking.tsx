import dynamic from 'next/dynamic';
import Router, { useRouter } from 'next/router';
import { type ReactNode, useCallback, useState } from 'react';
import { flushSync } from 'react-dom';
import { fullName } from '@shared/accounts';
import type { Wish } from '@shared/advisors';
import { WishFilters } from '@/components/features/advisors/WishFilters';
import { useViewer } from '@/components/ui/frame';
import { Section } from '@/components/ui/Layout';
import { inLanguage } from '@/components/ui/locale';
import { Notice } from '@/components/ui/Notice';
import { useUnsavedWork } from '@/components/ui/requests/leaving';
import { InPlace } from '@/components/ui/requests/on-demand';
import { useTranslation } from '@/components/ui/texts';
import { bookConsultation } from '@/services/consultations';
import { paths } from '@/services/paths';
import type { BookingPage } from '@/services/server/load-consultations';
import { AdvisorChoice } from './AdvisorChoice';
import styles from './Booking.module.css';
import { ChosenSlot } from './ChosenSlot';
import { TimePicker } from './TimePicker';
import { useSlotChoice } from './useSlotChoice';
import { type Waiting, WaitingOffer } from './WaitingList';

const BookingForm = dynamic(() => import('./BookingForm'), { loading: InPlace });

type NewBookingProps = Pick<BookingPage, 'fields' | 'start' | 'known'> & { waiting: Waiting };

export function NewBooking({ fields: allFields, start, known, waiting }: NewBookingProps): ReactNode {
  const { t } = useTranslation('booking');
  const viewer = useViewer();
  const isReferred = Boolean(useRouter().query.referred);
  const fields = allFields.filter(({ slug }) => start.advisor?.fields.includes(slug) ?? true);
  const [field, setField] = useState(start.wish.field ?? '');
  const [filters, setFilters] = useState(start.wish);
  const wish = { ...filters, field };
  const choice = useSlotChoice(start.slot);
  const { slot } = choice;
  // The form takes a refused time for a submission that worked.
  const [isUnbooked, setUnbooked] = useState(false);
  useUnsavedWork(isUnbooked);

  // On a slow phone a field can be ticked before the script arrives.
  const adoptEarlyChoice = useCallback(
    (group: HTMLElement | null) => setField(group?.querySelector<HTMLInputElement>(':checked')?.value ?? ''),
    [],
  );

  function chooseField(slug: string, byPointer: boolean): void {
    if (slug === field) return;
    flushSync(() => {
      setField(slug);
      // A time that came with the address waits for its field.
      if (field || !slot?.fields.includes(slug)) choice.clear();
    });
    // On a phone the times appear below the screen. Arrow keys pass through the fields, so they do not scroll.
    if (byPointer) document.getElementById('times')?.scrollIntoView({ block: 'nearest' });
  }

  function filter(next: Wish): void {
    setFilters(next);
    choice.clear();
  }

  return (
    <>
      {start.gone && <Notice>{t(`gone.${start.gone}`)}</Notice>}
      <AdvisorChoice start={start} known={known} field={field} />
      {fields.length === 0 && <Notice>{t('noTimes')}</Notice>}
      <Section title={t('step.field')}>
        <div
          ref={adoptEarlyChoice}
          role="radiogroup"
          aria-label={t('consultations:label.field')}
          className={styles.fields}
        >
          {fields.map(({ slug, title, summary, lang }) => (
            <label key={slug} {...inLanguage(lang)}>
              <input
                type="radio"
                name="field"
                value={slug}
                defaultChecked={slug === start.wish.field}
                onClick={({ clientY }) => chooseField(slug, clientY > 0)}
              />
              <b>{title}</b>
              <span>{summary}</span>
            </label>
          ))}
        </div>
      </Section>

      {field && (
        <Section id="times" title={t('step.time')} panel>
          {!start.advisor && <WishFilters wish={filters} onChange={filter} />}
          <TimePicker key={paths.bookWith(wish)} search={wish} choice={choice}>
            <WaitingOffer wish={wish} waiting={waiting} />
          </TimePicker>
        </Section>
      )}

      {/* Hidden and not removed, so that what was typed outlasts a change of time. */}
      <div id="details" hidden={!slot}>
        <Section title={t('step.details')} panel>
          {slot && <ChosenSlot slot={slot} />}
          {!field && <Notice>{t('fieldFirst')}</Notice>}
          {field && viewer && (
            <BookingForm
              initial={{
                type: 'chat',
                name: fullName(viewer),
                email: viewer.email,
                phone: '',
                subject: isReferred ? t('referred.subject') : '',
                message: isReferred ? t('referred.message') : '',
                shareProfile: false,
              }}
              submitLabel={t('submit')}
              onSubmit={async (details, { cms }) => {
                const booked = await choice.claim((timeSlot) =>
                  bookConsultation(cms, { ...details, field, timeSlot }),
                );
                setUnbooked(!booked);
                if (booked) await Router.push(paths.consultation(booked));
              }}
            />
          )}
        </Section>
      </div>
    </>
  );
}
