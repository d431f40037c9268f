import { School } from 'lucide';
import type { ReactNode } from 'react';
import type { MyWork } from '@shared/class-work';
import type { ClassSummary, MyClasses } from '@shared/classes';
import { Page } from '@/components/ui/Layout';
import { PageHead } from '@/components/ui/PageHead';
import { PageHeader } from '@/components/ui/PageHeader';
import { useRead } from '@/components/ui/requests/useRead';
import { useTranslation } from '@/components/ui/texts';
import { getMyClasses } from '@/services/classes';
import { AskToCounsel } from './AskToCounsel';
import { CounsellorClasses } from './CounsellorClasses';
import { PupilClasses } from './PupilClasses';
import MyClassWork from './work/MyClassWork';

export function ClassesScreen({
  mine: initial,
  classes,
  work,
}: {
  mine: MyClasses;
  classes: ClassSummary[] | null;
  work: MyWork | null;
}): ReactNode {
  const { t } = useTranslation('classes');
  const mine = useRead(['my-classes'], getMyClasses, { initial });
  const { counselling, mayAsk, memberships } = mine.data;
  return (
    <Page narrow={!classes}>
      <PageHead title={t('title')} unlisted />
      <PageHeader title={t('title')} intro={classes ? counselling?.schoolName : t('intro')} icon={School} />
      {work && (
        <MyClassWork
          work={work}
          admissions={memberships.filter(({ state }) => state === 'admitted').length}
        />
      )}
      {classes ? (
        <CounsellorClasses classes={classes} />
      ) : (
        (mayAsk || counselling) && <AskToCounsel mine={mine} />
      )}
      {(!counselling || memberships.length > 0) && (
        <PupilClasses mine={mine} hasTasks={Boolean(work?.tasks.length)} />
      )}
    </Page>
  );
}
