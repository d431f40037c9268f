import { type ReactNode, useState } from 'react';
import { useViewer } from '@/components/ui/frame';
import { useRead } from '@/components/ui/requests/useRead';
import type { AdmissionListPage } from '@/services/server/load-admission-list';
import { addStep, changeStep, getSavedPlan, removeStep } from '@/services/study-plan';
import { ListBuilder } from './list/ListBuilder';
import { useAccountList } from './list/useAccountList';
import { useBrowserList } from './list/useBrowserList';
import { PlanPage } from './PlanPage';
import styles from './Results.module.css';
import { Steps } from './Steps';
import { NextDate } from './year/NextDate';

type Props = AdmissionListPage & { announce: (text: string) => void };

function OnAccount({ saved, ...page }: Props): ReactNode {
  const plan = useRead(['saved-plan'], getSavedPlan, { initial: saved });
  const list = useAccountList(plan);
  return (
    <ListBuilder
      {...page}
      list={list}
      aside={<Steps plan={plan} calls={{ addStep, changeStep, removeStep }} announce={page.announce} />}
    />
  );
}

function InBrowser(page: Props): ReactNode {
  const list = useBrowserList();
  return <ListBuilder {...page} list={list} aside={null} />;
}

export function SavedPlanScreen(page: AdmissionListPage): ReactNode {
  const viewer = useViewer();
  const [announcement, announce] = useState('');
  const Holder = viewer ? OnAccount : InBrowser;
  return (
    <PlanPage tab="saved" subjects={page.subjects}>
      <p className={styles.printOnly}>
        <bdi>{viewer && `${viewer.firstname} ${viewer.lastname}`}</bdi>
      </p>
      <p role="status" className="visually-hidden">
        {announcement}
      </p>
      {page.comingDates.length > 0 && <NextDate dates={page.comingDates} />}
      <Holder {...page} announce={announce} />
      {page.comingDates.length === 0 && <NextDate dates={[]} />}
    </PlanPage>
  );
}
