import { Check } from 'lucide';
import dynamic from 'next/dynamic';
import { type ReactNode, useState } from 'react';
import type { Consultation, Outcome } from '@shared/consultations';
import { failedWith } from '@shared/errors';
import { Unseen } from '@/components/ui/requests/on-demand';
import { useWrite } from '@/components/ui/requests/useWrite';
import { useMeetingOpen } from '@/components/features/consultations/useMeetingOpen';
import { useWhen } from '@/components/features/consultations/useWhen';
import { useTranslation } from '@/components/ui/texts';
import { useFormat } from '@/components/ui/useFormat';
import { Button } from '@/components/ui/Button';
import { ErrorNotice } from '@/components/ui/ErrorNotice';
import { Row, SmallPrint } from '@/components/ui/Layout';
import { Notice } from '@/components/ui/Notice';
import { approveRequest, cancelAsAdvisor, declineRequest, recordOutcome } from '@/services/advisor';
import type { Seen } from '@/services/consultations';

const ReasonDialog = dynamic(() => import('@/components/features/consultations/ReasonDialog'), {
  loading: Unseen,
});
const ConfirmDialog = dynamic(() => import('@/components/ui/ConfirmDialog'), { loading: Unseen });

interface DecisionsProps {
  consultation: Consultation;
  onDecided: (consultation: Consultation) => void;
}

/** The buttons for whatever the advisor may do with a consultation now. */
export function Decisions({ consultation, onDecided }: DecisionsProps): ReactNode {
  const { t } = useTranslation('advisor');
  const [when, format] = [useWhen(), useFormat()];
  const { documentId, version, actions, expiresAt, meeting } = consultation;
  const [asking, setAsking] = useState<'decline' | 'cancel' | Outcome | null>(null);
  const close = (): void => setAsking(null);
  /** The version that the dialog opened on. It is forgotten once the advisor has been told of a newer one. */
  const [seen, setSeen] = useState<number>();

  async function decide(send: (booking: Seen) => Promise<Consultation>): Promise<void> {
    try {
      onDecided(await send({ documentId, version: seen ?? version }));
    } catch (error) {
      if (failedWith(error, 'record-changed')) setSeen(undefined);
      throw error;
    }
  }
  const approve = useWrite((cms) => approveRequest(cms, consultation).then(onDecided));
  const record = useWrite(
    (cms, outcome: Outcome) => decide((booking) => recordOutcome(cms, booking, outcome)).then(close),
    { inline: true },
  );
  const opened = useMeetingOpen(meeting);

  const ask = (
    question: NonNullable<typeof asking>,
    variant: 'primary' | 'outline' = 'outline',
  ): ReactNode => (
    <Button
      variant={variant}
      onClick={() => {
        setSeen(version);
        setAsking(question);
      }}
    >
      {t(`${question}.title`)}
    </Button>
  );

  return (
    <>
      <Row>
        {actions.includes('approve') && (
          <Button icon={Check} busy={approve.busy} onClick={() => approve.run()}>
            {t('approve')}
          </Button>
        )}
        {(opened || actions.includes('complete')) && ask('completed', 'primary')}
        {actions.includes('mark-no-show') && ask('no-show')}
        {actions.includes('decline') ? ask('decline') : actions.includes('cancel') && ask('cancel')}
      </Row>
      {expiresAt && (
        <SmallPrint>{t('answerBy', { day: format.day(expiresAt), time: format.time(expiresAt) })}</SmallPrint>
      )}

      {(asking === 'decline' || asking === 'cancel') && (
        <ReasonDialog
          title={t(`${asking}.title`)}
          label={t('consultations:label.reason')}
          confirmLabel={t(`${asking}.confirm`)}
          onConfirm={(cms, reason) =>
            decide((booking) =>
              (asking === 'decline' ? declineRequest : cancelAsAdvisor)(cms, booking, reason),
            )
          }
          onClose={close}
        >
          <p>{when.full(consultation)}</p>
          <p>{t('reasonText')}</p>
        </ReasonDialog>
      )}
      {(asking === 'completed' || asking === 'no-show') && (
        <ConfirmDialog
          title={t(`${asking}.title`)}
          confirmLabel={t('recordOutcome')}
          busy={record.busy}
          onConfirm={() => record.run(asking)}
          onClose={close}
        >
          <p>{t(`${asking}.text`)}</p>
          {asking === 'completed' && consultation.draft && <Notice>{t('completed.unsent')}</Notice>}
          <ErrorNotice error={record.error} />
          {record.waiting && <Notice role="status">{t('common:requests.waiting')}</Notice>}
        </ConfirmDialog>
      )}
    </>
  );
}
