import { UserRound } from 'lucide';
import type { ReactNode } from 'react';
import type { Brief } from '@shared/brief';
import type { Consultation } from '@shared/consultations';
import { Section } from '@/components/ui/Layout';
import { Pending } from '@/components/ui/Pending';
import { useRead } from '@/components/ui/requests/useRead';
import { useTranslation } from '@/components/ui/texts';
import { TypedText } from '@/components/ui/TypedText';
import { useLive } from '@/components/ui/useLive';
import { getBrief } from '@/services/advisor';
import { getConsultation } from '@/services/consultations';
import { BriefView } from './BriefView';

/** The question and what the student shares. It follows each tick as they change it. */
export default function AdvisorBrief({
  consultation,
  loaded,
}: {
  consultation: Consultation;
  loaded?: Brief | null;
}): ReactNode {
  const { t } = useTranslation('brief');
  const { documentId, name, message } = consultation;
  const {
    data: brief,
    error,
    reload,
  } = useRead<Brief | null | undefined>(
    ['brief', documentId],
    async (cms) => getBrief(cms, await getConsultation(cms, documentId)),
    { initial: loaded, keepTrying: true },
  );
  useLive({ connected: reload, 'consultation:changed': reload });
  return (
    <Section panel title={t('title', { name })} icon={UserRound}>
      <h3>{t('question')}</h3>
      <TypedText text={message} />
      {brief === undefined && <Pending error={error} onRetry={reload} />}
      {brief === null && <p>{t('notShared')}</p>}
      {brief && <BriefView brief={brief} />}
    </Section>
  );
}
