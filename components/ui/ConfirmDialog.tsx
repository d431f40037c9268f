import { Dialog } from '@/components/ui/mui/Dialog';
import { type ReactNode, useId } from 'react';
import { Button } from './Button';
import { Panel, Row } from './Layout';
import { useTranslation } from './texts';
import { useBackCloses } from './useBackCloses';

interface ConfirmDialogProps {
  title: string;
  confirmLabel: string;
  busy?: boolean;
  onConfirm: () => void;
  onClose: () => void;
  children: ReactNode;
}

/** Asks before something that cannot be undone. Load it with `next/dynamic`, and render it only while it is open. */
export default function ConfirmDialog({
  title,
  confirmLabel,
  busy,
  onConfirm,
  onClose,
  children,
}: ConfirmDialogProps): ReactNode {
  const { t } = useTranslation();
  const titleId = useId();
  useBackCloses(onClose);
  return (
    <Dialog open onClose={onClose} aria-labelledby={titleId} maxWidth="sm">
      <Panel>
        <h2 id={titleId}>{title}</h2>
        {children}
        <Row>
          <Button variant="danger" busy={busy} onClick={onConfirm}>
            {confirmLabel}
          </Button>
          <Button variant="outline" onClick={onClose}>
            {t('actions.goBack')}
          </Button>
        </Row>
      </Panel>
    </Dialog>
  );
}
