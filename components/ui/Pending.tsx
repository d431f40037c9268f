import type { ReactNode } from 'react';
import { Button } from './Button';
import { ErrorNotice } from './ErrorNotice';
import { Row } from './Layout';
import styles from './Pending.module.css';
import { useTranslation } from './texts';

/** Stands where data is still loading, or failed to. */
export function Pending({ error, onRetry }: { error?: unknown; onRetry?: () => void }): ReactNode {
  const { t } = useTranslation();
  if (!error) return <div role="status" aria-label={t('loading')} className={styles.loading} />;
  return (
    <>
      <ErrorNotice error={error} />
      <Row>
        <Button variant="outline" onClick={onRetry}>
          {t('errors:page.retry')}
        </Button>
      </Row>
    </>
  );
}
