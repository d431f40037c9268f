import { Dialog } from '@/components/ui/mui/Dialog';
import { Construction } from 'lucide';
import type { ReactNode } from 'react';
import { Button, ButtonLink } from '@/components/ui/Button';
import { EmptyState } from '@/components/ui/EmptyState';
import { Panel } from '@/components/ui/Layout';
import { useTranslation } from '@/components/ui/texts';
import { useBackCloses } from '@/components/ui/useBackCloses';
import { paths } from '@/services/paths';
import { useAppDispatch } from '@/store';
import { statusChanged } from '@/store/status';

/** What the menu's Consultations opens while booking is closed. Load it with `next/dynamic`. */
export default function MaintenanceDialog(): ReactNode {
  const { t } = useTranslation();
  const dispatch = useAppDispatch();
  const close = (): void => void dispatch(statusChanged({ underConstruction: false }));
  useBackCloses(close);
  return (
    <Dialog
      open
      onClose={close}
      maxWidth="sm"
      slotProps={{ paper: { 'aria-label': t('maintenance.title') } }}
    >
      <Panel>
        <EmptyState icon={Construction} title={t('maintenance.title')} text={t('maintenance.text')}>
          <ButtonLink href={paths.booking('upcoming')} onClick={close}>
            {t('maintenance.mine')}
          </ButtonLink>
          <ButtonLink href={paths.ask()} variant="outline" onClick={close}>
            {t('askInstead')}
          </ButtonLink>
          <Button variant="quiet" onClick={close}>
            {t('actions.close')}
          </Button>
        </EmptyState>
      </Panel>
    </Dialog>
  );
}
