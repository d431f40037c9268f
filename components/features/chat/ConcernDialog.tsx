import type { ReactNode } from 'react';
import { concernSchema } from '@shared/chat-schemas';
import ReasonDialog from '@/components/features/consultations/ReasonDialog';
import { useTranslation } from '@/components/ui/texts';
import { reportConcern } from '@/services/chat';

interface ConcernDialogProps {
  room: string;
  onSent: () => void;
  onClose: () => void;
}

export default function ConcernDialog({ room, onSent, onClose }: ConcernDialogProps): ReactNode {
  const { t } = useTranslation('chat');
  return (
    <ReasonDialog
      title={t('concern.title')}
      label={t('concern.label')}
      confirmLabel={t('concern.send')}
      schema={concernSchema}
      onConfirm={(cms, reason) => reportConcern(cms, room, reason).then(onSent)}
      onClose={onClose}
    >
      <p>{t('concern.text')}</p>
    </ReasonDialog>
  );
}
