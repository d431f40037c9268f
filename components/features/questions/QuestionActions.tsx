import { BookOpen, Flag, Undo2 } from 'lucide';
import dynamic from 'next/dynamic';
import { useRouter } from 'next/router';
import { type ReactNode, useState } from 'react';
import type { Question } from '@shared/questions';
import { Button } from '@/components/ui/Button';
import { Row } from '@/components/ui/Layout';
import { Notice } from '@/components/ui/Notice';
import { mayLeave } from '@/components/ui/requests/leaving';
import { Unseen } from '@/components/ui/requests/on-demand';
import type { Read } from '@/components/ui/requests/useRead';
import { useWrite } from '@/components/ui/requests/useWrite';
import { useTranslation } from '@/components/ui/texts';
import { paths } from '@/services/paths';
import { handBackQuestion, reportQuestion, withdrawQuestion } from '@/services/questions';

const ConfirmDialog = dynamic(() => import('@/components/ui/ConfirmDialog'), { loading: Unseen });
const ReasonDialog = dynamic(() => import('@/components/features/consultations/ReasonDialog'), {
  loading: Unseen,
});
const ProposalDialog = dynamic(() => import('./ProposalDialog'), { loading: Unseen });

export function QuestionActions({ question: { data, show } }: { question: Read<Question> }): ReactNode {
  const { t } = useTranslation('questions');
  const router = useRouter();
  const { reference, actions, proposed } = data;
  const [dialog, setDialog] = useState<'propose' | 'withdraw' | 'report'>();
  const [isReported, setReported] = useState(false);
  const close = (): void => setDialog(undefined);
  const release = useWrite((cms) =>
    handBackQuestion(cms, reference).then(() => router.replace(paths.questions)),
  );
  const withdrawal = useWrite((cms) => withdrawQuestion(cms, reference).then(show).then(close));

  return (
    <>
      {proposed && <Notice tone="success">{t('propose.sent')}</Notice>}
      {isReported && <Notice tone="success">{t('chat:concern.sent')}</Notice>}
      <Row className="screen-only">
        {actions.includes('propose') && (
          <Button variant="outline" icon={BookOpen} onClick={() => setDialog('propose')}>
            {t('propose.open')}
          </Button>
        )}
        {actions.includes('release') && (
          <Button
            variant="outline"
            icon={Undo2}
            busy={release.busy}
            onClick={() => mayLeave() && release.run()}
          >
            {t('thread.release')}
          </Button>
        )}
        {actions.includes('withdraw') && (
          <Button variant="outline" onClick={() => setDialog('withdraw')}>
            {t('thread.withdraw')}
          </Button>
        )}
        {actions.includes('report') && (
          <Button variant="quiet" icon={Flag} onClick={() => setDialog('report')}>
            {t('chat:concern.title')}
          </Button>
        )}
      </Row>
      {dialog === 'propose' && <ProposalDialog question={data} onProposed={show} onClose={close} />}
      {dialog === 'withdraw' && (
        <ConfirmDialog
          title={t('thread.withdraw')}
          confirmLabel={t('thread.withdrawConfirm')}
          busy={withdrawal.busy}
          onConfirm={() => withdrawal.run()}
          onClose={close}
        >
          <p>{t('thread.withdrawText')}</p>
        </ConfirmDialog>
      )}
      {dialog === 'report' && (
        <ReasonDialog
          title={t('chat:concern.title')}
          label={t('chat:concern.label')}
          confirmLabel={t('chat:concern.send')}
          onConfirm={(cms, reason) => reportQuestion(cms, reference, reason).then(() => setReported(true))}
          onClose={close}
        >
          <p>{t('chat:concern.text')}</p>
        </ReasonDialog>
      )}
    </>
  );
}
