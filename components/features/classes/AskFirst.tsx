import dynamic from 'next/dynamic';
import { type ComponentProps, type ReactNode, useState } from 'react';
import { Button } from '@/components/ui/Button';
import { ErrorNotice } from '@/components/ui/ErrorNotice';
import { Notice } from '@/components/ui/Notice';
import { Unseen } from '@/components/ui/requests/on-demand';
import { useWrite } from '@/components/ui/requests/useWrite';
import { useTranslation } from '@/components/ui/texts';
import type { Cms } from '@/services/cms';

const ConfirmDialog = dynamic(() => import('@/components/ui/ConfirmDialog'), { ssr: false, loading: Unseen });

interface AskFirstProps extends Pick<ComponentProps<typeof Button>, 'variant' | 'icon'> {
  label: string;
  /** What will happen. */
  question: string;
  act: (cms: Cms) => Promise<unknown>;
}

/** A button for what cannot be undone. */
export function AskFirst({ label, question, act, variant = 'outline', icon }: AskFirstProps): ReactNode {
  const { t } = useTranslation();
  const [open, setOpen] = useState(false);
  const write = useWrite((cms) => act(cms).then(() => setOpen(false)), { inline: true });
  return (
    <>
      <Button variant={variant} icon={icon} size="small" onClick={() => setOpen(true)}>
        {label}
      </Button>
      {open && (
        <ConfirmDialog
          title={label}
          confirmLabel={label}
          busy={write.busy}
          onConfirm={() => write.run()}
          onClose={() => setOpen(false)}
        >
          <p>{question}</p>
          <ErrorNotice error={write.error} />
          {write.waiting && <Notice role="status">{t('requests.waiting')}</Notice>}
        </ConfirmDialog>
      )}
    </>
  );
}
