import { CalendarClock, CalendarX, Pencil, Settings2 } from 'lucide';
import dynamic from 'next/dynamic';
import { type ReactNode, useState } from 'react';
import type { BriefPart } from '@shared/brief';
import { type Consultation, HOLDING_STATES } from '@shared/consultations';
import { Unseen } from '@/components/ui/requests/on-demand';
import type { Read } from '@/components/ui/requests/useRead';
import { useWrite } from '@/components/ui/requests/useWrite';
import { Button } from '@/components/ui/Button';
import { Section } from '@/components/ui/Layout';
import { useTranslation } from '@/components/ui/texts';
import { cancelConsultation, setShares } from '@/services/consultations';
import { ShareTicks } from './ShareTicks';

const ReasonDialog = dynamic(() => import('@/components/features/consultations/ReasonDialog'), {
  loading: Unseen,
});

export type Change = 'edit' | 'move';

export function ManagePanel({
  booking,
  onChange,
  onCancelled,
}: {
  booking: Read<Consultation>;
  onChange: (change: Change) => void;
  onCancelled: () => void;
}): ReactNode {
  const { t } = useTranslation('booking');
  const { documentId, actions, state, field, shares, offers } = booking.data;
  const [cancelling, setCancelling] = useState(false);
  const share = useWrite((cms, parts: BriefPart[]) => setShares(cms, documentId, parts), {
    on: booking,
    expect: (before, parts) => ({ ...before, shares: parts }),
  });

  if (actions.length === 0 && !HOLDING_STATES.includes(state)) return null;
  return (
    <Section panel title={t('manage')} icon={Settings2} className="screen-only">
      {actions.includes('edit') && (
        <Button variant="outline" icon={Pencil} onClick={() => onChange('edit')}>
          {t('edit.title')}
        </Button>
      )}
      {actions.includes('reschedule') && field && !offers && (
        <Button variant="outline" icon={CalendarClock} onClick={() => onChange('move')}>
          {t('move.title')}
        </Button>
      )}
      {actions.includes('cancel') && (
        <Button variant="outline" icon={CalendarX} onClick={() => setCancelling(true)}>
          {t('consultations:cancel.title')}
        </Button>
      )}
      {(HOLDING_STATES.includes(state) || offers) && (
        <ShareTicks shares={shares} booking={documentId} onChange={share.run} />
      )}
      {cancelling && (
        <ReasonDialog
          optional
          title={t('consultations:cancel.title')}
          label={t('consultations:label.reason')}
          confirmLabel={t('consultations:cancel.confirm')}
          onConfirm={(cms, reason) =>
            cancelConsultation(cms, booking.data, reason).then(booking.show).then(onCancelled)
          }
          onClose={() => setCancelling(false)}
        >
          <p>{t('cancelText')}</p>
        </ReasonDialog>
      )}
    </Section>
  );
}
