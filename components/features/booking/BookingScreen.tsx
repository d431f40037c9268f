import { CalendarHeart, Construction, PenLine } from 'lucide';
import type { ReactNode } from 'react';
import { ConsultationList } from '@/components/features/consultations/ConsultationList';
import { Views } from '@/components/features/consultations/Views';
import { withLimit } from '@/components/ui/error-text';
import { useFrame } from '@/components/ui/frame';
import { PageHead } from '@/components/ui/PageHead';
import { ButtonLink } from '@/components/ui/Button';
import { EmptyState } from '@/components/ui/EmptyState';
import { Page } from '@/components/ui/Layout';
import { Notice } from '@/components/ui/Notice';
import { PageHeader } from '@/components/ui/PageHeader';
import { useRead } from '@/components/ui/requests/useRead';
import { useTranslation } from '@/components/ui/texts';
import { getWaitingPlace } from '@/services/advisors';
import { BOOKING_VIEWS } from '@/services/consultations';
import { paths } from '@/services/paths';
import type { BookingPage } from '@/services/server/load-consultations';
import { NewBooking } from './NewBooking';
import { WaitingPanel } from './WaitingList';

export function BookingScreen({ view, fields, list, start, known, waiting: place }: BookingPage): ReactNode {
  const { t } = useTranslation('booking');
  const { consultationsClosed, maxOpenBookings } = useFrame().site;
  const waiting = useRead(['waiting-place'], getWaitingPlace, { initial: place });

  function content(): ReactNode {
    if (view !== 'book') {
      return (
        <ConsultationList name={view} list={list} hrefOf={(page) => paths.booking(view, page)}>
          <ButtonLink href={paths.booking()} variant="accent">
            {t('consultations:view.book')}
          </ButtonLink>
        </ConsultationList>
      );
    }
    if (consultationsClosed) {
      return (
        <EmptyState
          icon={Construction}
          title={t('common:maintenance.title')}
          text={t('common:maintenance.text')}
        >
          <ButtonLink href={paths.booking('upcoming')}>{t('common:maintenance.mine')}</ButtonLink>
          <ButtonLink href={paths.ask()} variant="outline" icon={PenLine}>
            {t('common:askInstead')}
          </ButtonLink>
        </EmptyState>
      );
    }
    return (
      <>
        {list.meta.pagination.total >= maxOpenBookings && (
          <Notice>{withLimit(t, t('errors:booking-limit'), 'max', maxOpenBookings)}</Notice>
        )}
        <NewBooking
          key={paths.bookWith(start.wish, start.slot?.documentId)}
          {...{ fields, start, known, waiting }}
        />
      </>
    );
  }

  return (
    <Page>
      <PageHead title={t('title')} unlisted />
      <PageHeader title={t('title')} intro={t('intro')} icon={CalendarHeart}>
        <Views views={BOOKING_VIEWS} current={view} hrefOf={paths.booking} />
      </PageHeader>
      {view !== 'previous' && <WaitingPanel waiting={waiting} />}
      {content()}
    </Page>
  );
}
