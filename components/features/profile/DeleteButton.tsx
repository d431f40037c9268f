import { Trash2 } from 'lucide';
import dynamic from 'next/dynamic';
import { type ReactNode, useState } from 'react';
import { flushSync } from 'react-dom';
import { Button } from '@/components/ui/Button';
import { Unseen } from '@/components/ui/requests/on-demand';
import type { Read } from '@/components/ui/requests/useRead';
import { useWrite } from '@/components/ui/requests/useWrite';
import { useTranslation } from '@/components/ui/texts';
import type { Cms } from '@/services/cms';
import { openerOf } from './useEditor';

const ConfirmDialog = dynamic(() => import('@/components/ui/ConfirmDialog'), { loading: Unseen });

interface DeleteButtonProps<Data> {
  /** What goes. */
  name: string;
  /** The section that takes the focus once this button has gone with its item. */
  sectionId: string;
  /** A file leaves the disk and cannot be brought back, so it is asked about first. */
  isFinal?: boolean;
  send: (cms: Cms) => Promise<unknown>;
  on: Read<Data>;
  expect: (before: Data) => Data;
}

export function DeleteButton<Data>({
  name,
  sectionId,
  isFinal,
  send,
  on,
  expect,
}: DeleteButtonProps<Data>): ReactNode {
  const { t } = useTranslation('profile');
  const [isAsking, setAsking] = useState(false);
  const removed = isFinal ? undefined : () => t('common:list.removed', { title: name });
  const removal = useWrite(send, { on, expect, removed });

  function remove(): void {
    // An open dialog would pull the focus back.
    flushSync(() => setAsking(false));
    void removal.run();
    openerOf(sectionId)?.focus({ preventScroll: true });
  }

  return (
    <>
      <Button
        variant="quiet"
        size="small"
        icon={Trash2}
        aria-label={t('deleteItem', { name })}
        onClick={isFinal ? () => setAsking(true) : remove}
      />
      {isAsking && (
        <ConfirmDialog
          title={t('deleteQuestion', { name })}
          confirmLabel={t('delete')}
          onConfirm={remove}
          onClose={() => setAsking(false)}
        >
          <p>{t('cannotUndo')}</p>
        </ConfirmDialog>
      )}
    </>
  );
}
