import { ListChecks, Lock, Send } from 'lucide';
import type { ReactNode } from 'react';
import type { Consultation } from '@shared/consultations';
import { Button } from '@/components/ui/Button';
import { FileButton } from '@/components/ui/FileButton';
import { Row, Section } from '@/components/ui/Layout';
import type { Read } from '@/components/ui/requests/useRead';
import { useTranslation } from '@/components/ui/texts';
import { NoteEditor } from './NoteEditor';
import { useNote } from './useNote';

/** Both save themselves, and the plan reaches the student when she sends it. Give it the booking's id as its key. */
export default function Notes({ booking }: { booking: Read<Consultation> }): ReactNode {
  const { t } = useTranslation('notes');
  const [plan, notes] = [useNote(booking, 'actionPlan'), useNote(booking, 'privateNotes')];
  const { documentId, draft, actionPlan, steps } = booking.data;
  const wasSent = actionPlan !== '' || steps.length > 0;
  const isUnsent = Boolean(draft) || plan.status !== 'saved';
  return (
    <>
      <Section
        panel
        title={t('actionPlan.title')}
        icon={ListChecks}
        action={wasSent && <FileButton path={`/consultations/${documentId}/action-plan.pdf`} />}
      >
        <NoteEditor note={plan} />
        <Row>
          <Button icon={Send} onClick={plan.send}>
            {t('actionPlan.send')}
          </Button>
        </Row>
        <p role="status">{isUnsent ? t('actionPlan.unsent') : wasSent ? t('actionPlan.sent') : ''}</p>
      </Section>
      <Section panel title={t('privateNotes.title')} icon={Lock}>
        <NoteEditor note={notes} />
      </Section>
    </>
  );
}
