import { CalendarOff } from 'lucide';
import dynamic from 'next/dynamic';
import { type ReactNode, useState } from 'react';
import type { ClosedDay } from '@shared/consultations';
import { useWhen } from '@/components/features/consultations/useWhen';
import { Button } from '@/components/ui/Button';
import { ErrorNotice } from '@/components/ui/ErrorNotice';
import { Row } from '@/components/ui/Layout';
import { Notice } from '@/components/ui/Notice';
import { refreshPage } from '@/components/ui/refreshPage';
import { Unseen } from '@/components/ui/requests/on-demand';
import { useWrite } from '@/components/ui/requests/useWrite';
import { useTranslation } from '@/components/ui/texts';
import { closeDay } from '@/services/advisor';

const ConfirmDialog = dynamic(() => import('@/components/ui/ConfirmDialog'), { loading: Unseen });

/** The button that was pressed is gone. */
const focusOnce = (element: HTMLElement | null): void => element?.focus();

/** For a day when she is ill. Give it the day as its key. */
export function CloseDay({ day, isOff }: { day: string; isOff: boolean }): ReactNode {
  const { t } = useTranslation('advisor');
  const when = useWhen();
  const [isAsking, setAsking] = useState(false);
  const [closed, setClosed] = useState<ClosedDay>();
  const close = useWrite(
    async (cms) => {
      setClosed(await closeDay(cms, day));
      setAsking(false);
    },
    { inline: true, refresh: refreshPage },
  );
  if (closed)
    return (
      <Notice tone="success" tabIndex={-1} ref={focusOnce}>
        <p>{t('close.done')}</p>
        {closed.waiting > 0 && <p>{t('close.told', { waiting: closed.waiting, offered: closed.offered })}</p>}
      </Notice>
    );
  if (isOff) return <Notice>{t('close.isOff')}</Notice>;
  return (
    <Row>
      <Button variant="outline" size="small" icon={CalendarOff} onClick={() => setAsking(true)}>
        {t('close.open')}
      </Button>
      {isAsking && (
        <ConfirmDialog
          title={t('close.title', { day: when.day(day) })}
          confirmLabel={t('close.confirm')}
          busy={close.busy}
          onConfirm={() => close.run()}
          onClose={() => setAsking(false)}
        >
          <p>{t('close.text')}</p>
          <ErrorNotice error={close.error} />
          {close.waiting && <Notice role="status">{t('common:requests.waiting')}</Notice>}
        </ConfirmDialog>
      )}
    </Row>
  );
}
