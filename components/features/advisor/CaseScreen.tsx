import { NotebookPen } from 'lucide';
import type { ReactNode } from 'react';
import AdvisorBrief from '@/components/features/consultations/AdvisorBrief';
import { DetailsHeader, DetailsPanel } from '@/components/features/consultations/Details';
import { useConsultation } from '@/components/features/consultations/live-reads';
import Notes from '@/components/features/notes/Notes';
import { ButtonLink } from '@/components/ui/Button';
import { Page, Panel, Row, Stack } from '@/components/ui/Layout';
import { useTranslation } from '@/components/ui/texts';
import { paths } from '@/services/paths';
import type { CasePage } from '@/services/server/load-consultations';
import styles from './Advisor.module.css';
import { Decisions } from './Decisions';

export function CaseScreen(loaded: CasePage): ReactNode {
  const { t } = useTranslation('advisor');
  const booking = useConsultation(loaded.consultation);
  const consultation = booking.data;
  const { documentId, type, meeting } = consultation;
  return (
    <Page key={documentId}>
      <DetailsHeader consultation={consultation} back={{ href: paths.advisor(), label: t('title') }}>
        {type === 'chat' && meeting && (
          <Row>
            <ButtonLink href={paths.meeting(documentId)} variant="outline" icon={NotebookPen}>
              {t('chatWithNotes')}
            </ButtonLink>
          </Row>
        )}
      </DetailsHeader>
      {consultation.actions.length > 0 && (
        <Panel>
          <Decisions consultation={consultation} onDecided={booking.show} />
        </Panel>
      )}
      <div className={styles.columns}>
        <Stack>
          <AdvisorBrief consultation={consultation} loaded={loaded.brief} />
          <DetailsPanel consultation={consultation} />
        </Stack>
        <Stack>
          <Notes booking={booking} />
        </Stack>
      </div>
    </Page>
  );
}
