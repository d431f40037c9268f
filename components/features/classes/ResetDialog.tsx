import { type ReactNode, useState } from 'react';
import type { IssuedCode, Pupil } from '@shared/classes';
import { Button } from '@/components/ui/Button';
import { Code } from '@/components/ui/Code';
import { ErrorNotice } from '@/components/ui/ErrorNotice';
import { Row } from '@/components/ui/Layout';
import { Notice } from '@/components/ui/Notice';
import { useWrite } from '@/components/ui/requests/useWrite';
import { useTranslation } from '@/components/ui/texts';
import { useFormat } from '@/components/ui/useFormat';
import { issueReset, withdrawReset } from '@/services/classes';
import { FormDialog } from './LazyFormDialog';

export function ResetDialog({
  classId,
  pupil,
  onClose,
}: {
  classId: string;
  pupil: Pupil;
  onClose: () => void;
}): ReactNode {
  const { t } = useTranslation('classes');
  const format = useFormat();
  const [issued, setIssued] = useState<IssuedCode>();
  const issue = useWrite((cms) => issueReset(cms, classId, pupil.documentId).then(setIssued), {
    inline: true,
  });
  const withdraw = useWrite((cms) => withdrawReset(cms, classId, pupil.documentId).then(onClose), {
    inline: true,
  });
  const until = issued?.expiresAt ?? pupil.resetUntil;

  return (
    <FormDialog title={t('reset.title', { name: pupil.name })} onClose={onClose}>
      <p>{t('reset.first')}</p>
      <p>{t('reset.text')}</p>
      {until && (
        <Notice tone="success">
          {issued && <Code code={issued.code} />}
          <p>{t(issued ? 'reset.give' : 'reset.live')}</p>
          <p>{t('until', { day: format.day(until), time: format.time(until), zone: format.zone() })}</p>
        </Notice>
      )}
      <ErrorNotice error={issue.error ?? withdraw.error} />
      {(issue.waiting || withdraw.waiting) && <Notice role="status">{t('common:requests.waiting')}</Notice>}
      <Row>
        <Button variant={issued ? 'outline' : 'accent'} busy={issue.busy} onClick={() => issue.run()}>
          {t(until ? 'projector.renew' : 'reset.issue')}
        </Button>
        {until && (
          <Button variant="outline" busy={withdraw.busy} onClick={() => withdraw.run()}>
            {t('projector.close')}
          </Button>
        )}
        <Button variant="quiet" onClick={onClose}>
          {t('common:actions.close')}
        </Button>
      </Row>
    </FormDialog>
  );
}
