import { ListChecks } from 'lucide';
import dynamic from 'next/dynamic';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import type { Consultation } from '@shared/consultations';
import { DetailsHeader, DetailsPanel } from '@/components/features/consultations/Details';
import { useConsultation } from '@/components/features/consultations/live-reads';
import { DidMeetingHelp } from '@/components/features/questions/DidItHelp';
import { PlanView } from '@/components/features/consultations/PlanView';
import { InPlace } from '@/components/ui/requests/on-demand';
import { useTranslation } from '@/components/ui/texts';
import { TypedText } from '@/components/ui/TypedText';
import { Button, ButtonLink } from '@/components/ui/Button';
import { Page, Row, Section, WithAside } from '@/components/ui/Layout';
import { Notice } from '@/components/ui/Notice';
import { FileButton } from '@/components/ui/FileButton';
import { changeConsultation } from '@/services/consultations';
import { paths } from '@/services/paths';
import styles from './Booking.module.css';
import { type Change, ManagePanel } from './ManagePanel';
import { Offers } from './Offers';
import { Reschedule } from './Reschedule';

const BookingForm = dynamic(() => import('./BookingForm'), { loading: InPlace });

/** Also the confirmation that follows a booking. */
export function BookingDetailsScreen({ consultation: loaded }: { consultation: Consultation }): ReactNode {
  const { t } = useTranslation('booking');
  const booking = useConsultation(loaded);
  const consultation = booking.data;
  const {
    documentId,
    state,
    email,
    actionPlan,
    steps,
    offers,
    earlierPlans = [],
    actions,
    advisorName,
    field,
  } = consultation;
  const [wanted, setChange] = useState<Change | 'cancelled' | 'saved' | null>();
  // The calendar and the form close when the booking ends under them, as from another tab.
  const isBarred =
    (wanted === 'move' && !actions.includes('reschedule')) ||
    (wanted === 'edit' && !actions.includes('edit'));
  const change = isBarred ? null : wanted;
  const content = useRef<HTMLDivElement>(null);
  const done = (): void => setChange(null);

  // The button that was pressed is gone.
  useEffect(() => {
    if (change !== undefined) content.current?.focus();
  }, [change]);

  const isOver = actions.length === 0 && !consultation.meeting;
  const back = {
    href: paths.booking(isOver ? 'previous' : 'upcoming'),
    label: t('back'),
  };
  return (
    <Page>
      <DetailsHeader consultation={consultation} back={back}>
        {isOver && (
          <Row className="screen-only">
            <ButtonLink href={paths.booking()} variant="accent">
              {t('bookAnother')}
            </ButtonLink>
            {advisorName && (
              <ButtonLink href={paths.bookWith({ field: field?.slug, sameAs: documentId })} variant="outline">
                {t('bookSame')}
              </ButtonLink>
            )}
          </Row>
        )}
      </DetailsHeader>
      <div ref={content} tabIndex={-1} className={styles.focusTarget}>
        {change === 'move' && (
          <Section panel title={t('move.title')} intro={offers ? undefined : t('move.intro')}>
            <Reschedule booking={booking} onDone={done} />
          </Section>
        )}
        {change === 'edit' && (
          <Section panel title={t('edit.title')}>
            <BookingForm
              initial={consultation}
              submitLabel={t('edit.save')}
              stored={{ version: consultation.version, view: <DetailsPanel consultation={consultation} /> }}
              onSubmit={async (_, { cms, changes }) => {
                booking.show(await changeConsultation(cms, documentId, changes));
                setChange('saved');
              }}
            >
              <Button variant="outline" onClick={done}>
                {t('common:actions.goBack')}
              </Button>
            </BookingForm>
          </Section>
        )}
        {change !== 'move' && change !== 'edit' && (
          <WithAside
            aside={
              <ManagePanel
                booking={booking}
                onChange={setChange}
                onCancelled={() => setChange('cancelled')}
              />
            }
          >
            {offers && <Offers booking={booking} onTaken={done} onChooseAnother={() => setChange('move')} />}
            {change === 'saved' && <Notice tone="success">{t('edit.saved')}</Notice>}
            <DidMeetingHelp key={documentId} documentId={documentId} state={state} />
            {change !== 'saved' && state === 'requested' && (
              <Notice tone="success">
                <p>
                  <strong>{t('booked')}</strong>
                </p>
                {email ? (
                  <p>
                    {t('bookedMail')}{' '}
                    <bdi dir="ltr" className={styles.address}>
                      {email}
                    </bdi>
                  </p>
                ) : (
                  <p>{t('common:account.noEmailHint')}</p>
                )}
              </Notice>
            )}
            {(actionPlan || steps.length > 0) && (
              <Section
                panel
                title={t('consultations:actionPlan')}
                icon={ListChecks}
                action={<FileButton path={`/consultations/${documentId}/action-plan.pdf`} />}
              >
                <PlanView text={actionPlan} steps={steps} />
              </Section>
            )}
            {earlierPlans.map((plan) => (
              <Section key={plan} panel title={t('earlierPlan')} icon={ListChecks}>
                <TypedText text={plan} />
              </Section>
            ))}
            <DetailsPanel consultation={consultation} />
          </WithAside>
        )}
      </div>
    </Page>
  );
}
