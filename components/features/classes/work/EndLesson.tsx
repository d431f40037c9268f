import { LogOut } from 'lucide';
import { type ReactNode, useState } from 'react';
import { Button } from '@/components/ui/Button';
import { Row, Section } from '@/components/ui/Layout';
import { Notice } from '@/components/ui/Notice';
import { useWrite } from '@/components/ui/requests/useWrite';
import { useTranslation } from '@/components/ui/texts';
import { endLesson } from '@/services/class-work';
import type { Cms } from '@/services/cms';
import { AskFirst } from '../AskFirst';

/** One press, unless it would wipe the answers of `midScale` pupils who have begun since the last lesson ended. */
export function EndLesson({ classId, midScale }: { classId: string; midScale: number }): ReactNode {
  const { t } = useTranslation('class-work');
  const [presses, setPresses] = useState(0);
  const act = (cms: Cms): Promise<void> => endLesson(cms, classId).then(() => setPresses(presses + 1));
  const end = useWrite(act);
  return (
    <Section panel title={t('end.title')} intro={t('end.intro')} icon={LogOut}>
      <Row>
        {midScale > 0 ? (
          <AskFirst label={t('end.button')} question={t('end.unfinished', { n: midScale })} act={act} />
        ) : (
          <Button variant="outline" size="small" busy={end.busy} onClick={() => end.run()}>
            {t('end.button')}
          </Button>
        )}
      </Row>
      {presses > 0 && (
        <Notice key={presses} tone="success">
          {t('end.done')}
        </Notice>
      )}
    </Section>
  );
}
