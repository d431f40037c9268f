import { Unlink } from 'lucide';
import dynamic from 'next/dynamic';
import { type ReactNode, useState } from 'react';
import type { Family, GuardianLink } from '@shared/guardians';
import { Button } from '@/components/ui/Button';
import { ErrorNotice } from '@/components/ui/ErrorNotice';
import { Notice } from '@/components/ui/Notice';
import { showToast } from '@/components/ui/requests/notices';
import { Unseen } from '@/components/ui/requests/on-demand';
import type { Read } from '@/components/ui/requests/useRead';
import { useWrite } from '@/components/ui/requests/useWrite';
import { useTranslation } from '@/components/ui/texts';
import { endLink } from '@/services/family';

const ConfirmDialog = dynamic(() => import('@/components/ui/ConfirmDialog'), { ssr: false, loading: Unseen });

export interface LinkProps {
  link: GuardianLink;
  family: Read<Family>;
}

export function EndLinkButton({ link, family }: LinkProps): ReactNode {
  const { t } = useTranslation('family');
  const [confirming, setConfirming] = useState(false);
  const end = useWrite(
    async (cms) => {
      family.show(await endLink(cms, link.documentId));
      showToast({ text: t('end.done') });
    },
    { inline: true },
  );
  return (
    <>
      <Button variant="quiet" size="small" icon={Unlink} onClick={() => setConfirming(true)}>
        {t('end.button')}
      </Button>
      {confirming && (
        <ConfirmDialog
          title={t('end.title', { name: link.name })}
          confirmLabel={t('end.confirm')}
          busy={end.busy}
          onConfirm={() => end.run()}
          onClose={() => setConfirming(false)}
        >
          <p>{t('end.text')}</p>
          <ErrorNotice error={end.error} />
          {end.waiting && <Notice role="status">{t('common:requests.waiting')}</Notice>}
        </ConfirmDialog>
      )}
    </>
  );
}
