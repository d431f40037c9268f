import { Dialog } from '@/components/ui/mui/Dialog';
import { X } from 'lucide';
import type { ReactNode } from 'react';
import { Button } from '@/components/ui/Button';
import { useTranslation } from '@/components/ui/texts';
import { useBackCloses } from '@/components/ui/useBackCloses';
import { Examples } from './Examples';
import { SearchBox } from './SearchBox';
import styles from './Suggestions.module.css';

export default function SearchOverlay({ onClose }: { onClose: () => void }): ReactNode {
  const { t } = useTranslation(['search', 'common']);
  useBackCloses(onClose);
  return (
    <Dialog
      open
      fullScreen
      onClose={onClose}
      slotProps={{ paper: { className: styles.overlay, 'aria-label': t('submit') } }}
    >
      <div className={styles.overlayTop}>
        <h2>{t('title')}</h2>
        <Button
          variant="quiet"
          size="small"
          icon={X}
          aria-label={t('common:actions.close')}
          onClick={onClose}
        />
      </div>
      <SearchBox inOverlay onLeave={onClose}>
        <Examples onFollow={onClose} />
      </SearchBox>
    </Dialog>
  );
}
