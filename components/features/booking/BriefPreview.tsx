import type { ReactNode } from 'react';
import type { BriefPart } from '@shared/brief';
import { BriefView } from '@/components/features/consultations/BriefView';
import { Button } from '@/components/ui/Button';
import { FormDialog } from '@/components/ui/FormDialog';
import { Pending } from '@/components/ui/Pending';
import { useRead } from '@/components/ui/requests/useRead';
import { useTranslation } from '@/components/ui/texts';
import { previewBrief } from '@/services/consultations';

interface BriefPreviewProps {
  shares: BriefPart[];
  booking?: string;
  onClose: () => void;
}

/** Load it with `next/dynamic`. */
export default function BriefPreview({ shares, booking, onClose }: BriefPreviewProps): ReactNode {
  const { t } = useTranslation('brief');
  const { data, error, reload } = useRead(['own-brief', booking], (cms) => previewBrief(cms, booking));
  return (
    <FormDialog title={t('preview.title')} onClose={onClose}>
      <p>{t('preview.always')}</p>
      {data ? <BriefView brief={{ ...data, shares }} /> : <Pending error={error} onRetry={reload} />}
      <Button variant="outline" onClick={onClose}>
        {t('common:actions.goBack')}
      </Button>
    </FormDialog>
  );
}
