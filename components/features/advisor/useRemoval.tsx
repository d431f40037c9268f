import { type ReactNode, useState } from 'react';
import { failedWith, type PortalError } from '@shared/errors';
import ReasonDialog from '@/components/features/consultations/ReasonDialog';
import { useTranslation } from '@/components/ui/texts';
import { useFormat } from '@/components/ui/useFormat';
import type { Removal } from '@/services/advisor';
import type { Cms } from '@/services/cms';

type Change = (cms: Cms, removal: Removal) => Promise<unknown>;

interface Question {
  bookings: { name: string; startsAt: string }[];
  change: Change;
  accept: (reply: unknown) => void;
  refuse: () => void;
}

/** `attempt` runs a change. If it would remove booked time, it asks first, and fails as the CMS did when the answer is no. */
export function useRemoval(): { attempt: (cms: Cms, change: Change) => Promise<unknown>; dialog: ReactNode } {
  const { t } = useTranslation('advisor');
  const format = useFormat();
  const [question, setQuestion] = useState<Question>();

  const bookingsIn = ({ details }: PortalError) => details.bookings as Question['bookings'];

  const attempt = (cms: Cms, change: Change): Promise<unknown> =>
    change(cms, {}).catch((error: unknown) => {
      if (!failedWith(error, 'time-booked')) throw error;
      return new Promise((accept, reject) =>
        setQuestion({ bookings: bookingsIn(error), change, accept, refuse: () => reject(error) }),
      );
    });

  async function confirm(cms: Cms, reason: string, asked: Question): Promise<void> {
    const shown = asked.bookings.map(({ startsAt }) => startsAt);
    try {
      asked.accept(await asked.change(cms, { cancelBookings: true, reason, shown }));
    } catch (error) {
      // Someone else has booked meanwhile, and joins the list.
      if (failedWith(error, 'time-booked')) setQuestion({ ...asked, bookings: bookingsIn(error) });
      throw error;
    }
  }

  const dialog = question && (
    <ReasonDialog
      title={t('removal.title')}
      label={t('consultations:label.reason')}
      confirmLabel={t('removal.confirm')}
      onConfirm={(cms, reason) => confirm(cms, reason, question)}
      onClose={() => {
        question.refuse();
        setQuestion(undefined);
      }}
    >
      <p>{t('removal.text')}</p>
      <ul>
        {question.bookings.map(({ name, startsAt }) => (
          <li key={startsAt}>
            <bdi>{name}</bdi>: {format.day(startsAt)} {format.time(startsAt)}
          </li>
        ))}
      </ul>
    </ReasonDialog>
  );
  return { attempt, dialog };
}
