import { Flag } from 'lucide';
import type { ReactNode } from 'react';
import type { StartingLevel } from '@shared/pupil-record';
import { Button } from '@/components/ui/Button';
import { Row, SmallPrint } from '@/components/ui/Layout';
import { Notice } from '@/components/ui/Notice';
import { refreshPage } from '@/components/ui/refreshPage';
import { useWrite } from '@/components/ui/requests/useWrite';
import { useTranslation } from '@/components/ui/texts';
import { changeRecord, startRecord } from '@/services/pupil-record';

interface KeepLevelProps {
  level: number;
  start: StartingLevel | null;
  hasRecord: boolean;
}

/** Makes the level that is in view the one that the person's matches start at everywhere. */
export default function KeepLevel({ level, start, hasRecord }: KeepLevelProps): ReactNode {
  const { t } = useTranslation('results');
  const keep = useWrite((cms) => (hasRecord ? changeRecord : startRecord)(cms, { aim: level }), {
    refresh: refreshPage,
  });
  if (start?.basis === 'stated' && start.level === level)
    return (
      <Notice tone="success" className="screen-only">
        {t('aim.kept')}
      </Notice>
    );
  return (
    <Row className="screen-only">
      <Button variant="outline" size="small" icon={Flag} busy={keep.busy} onClick={() => keep.run()}>
        {t('aim.keep')}
      </Button>
      {!hasRecord && <SmallPrint>{t('aim.agreement')}</SmallPrint>}
    </Row>
  );
}
