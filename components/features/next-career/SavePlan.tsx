import { Save } from 'lucide';
import type { ReactNode } from 'react';
import { Button, ButtonLink } from '@/components/ui/Button';
import { Row } from '@/components/ui/Layout';
import { Notice } from '@/components/ui/Notice';
import { showToast } from '@/components/ui/requests/notices';
import { useRead } from '@/components/ui/requests/useRead';
import { useWrite } from '@/components/ui/requests/useWrite';
import { buttonId, revealIfNamed } from '@/components/ui/session/intent';
import { useTranslation } from '@/components/ui/texts';
import { getCareerPlans, saveCareerPlan } from '@/services/next-career';
import { paths } from '@/services/paths';
import type { GapsPage } from '@/services/server/load-next-career';

export default function SavePlan({ choice, detail: { job }, plans }: GapsPage): ReactNode {
  const { t } = useTranslation('next-career');
  const { data } = useRead(['career-plans'], getCareerPlans, { initial: plans });
  const saved = data.find(({ target }) => target?.documentId === job.documentId);
  const save = useWrite(async (cms) => {
    await saveCareerPlan(cms, choice);
    if (saved) showToast({ text: t('save.updated') });
  });
  return (
    <>
      {saved && <Notice tone="success">{t('save.saved')}</Notice>}
      <Row>
        <Button
          ref={revealIfNamed}
          id={buttonId('career', job.documentId)}
          variant={saved ? 'outline' : 'accent'}
          icon={Save}
          busy={save.busy}
          onClick={() => save.run()}
        >
          {t(saved ? 'save.again' : 'save.button')}
        </Button>
        {saved && (
          <ButtonLink href={paths.careerPlans(saved.documentId)} variant="accent">
            {t('save.open')}
          </ButtonLink>
        )}
      </Row>
    </>
  );
}
