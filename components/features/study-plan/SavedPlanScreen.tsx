import { WifiOff } from 'lucide';
import { type ReactNode, useMemo, useState } from 'react';
import { useStore } from 'react-redux';
import { EmptyState } from '@/components/ui/EmptyState';
import { useFrame } from '@/components/ui/frame';
import { useRead } from '@/components/ui/requests/useRead';
import { OwnDeviceQuestion } from '@/components/ui/session/OwnDevice';
import { useTranslation } from '@/components/ui/texts';
import type { AdmissionListPage } from '@/services/server/load-admission-list';
import { addStep, changeStep, getSavedPlan, removeStep } from '@/services/study-plan';
import { useAppSelector, useRestored } from '@/store';
import type { RootState } from '@/store/reducer';
import { ListBuilder } from './list/ListBuilder';
import { useAccountList } from './list/useAccountList';
import { useBrowserList } from './list/useBrowserList';
import { PlanPage } from './PlanPage';
import styles from './Results.module.css';
import { Steps } from './Steps';
import { NextDate } from './year/NextDate';

type Props = AdmissionListPage & { announce: (text: string) => void };

/** The page's own list, unless an own device knows better: on a copy, and while changes are unsent. */
function useStartingList({
  saved,
  reviewed,
}: AdmissionListPage): Pick<AdmissionListPage, 'saved' | 'reviewed'> {
  const store = useStore<RootState>();
  const restored = useRestored();
  const { isCopy } = useFrame();
  return useMemo(() => {
    const { device, unsent } = store.getState();
    const isAhead = restored && unsent.writes.some(({ topic }) => topic === 'list');
    return {
      saved: ((isCopy || isAhead) && device.plan) || saved,
      reviewed: (isCopy && device.review?.data) || reviewed,
    };
  }, [store, restored, isCopy, saved, reviewed]);
}

function OnAccount(page: Props): ReactNode {
  const { saved, reviewed } = useStartingList(page);
  const plan = useRead(['saved-plan'], getSavedPlan, { initial: saved });
  const list = useAccountList(plan);
  return (
    <ListBuilder
      {...page}
      reviewed={reviewed}
      list={list}
      aside={
        <>
          <OwnDeviceQuestion />
          <Steps plan={plan} calls={{ addStep, changeStep, removeStep }} announce={page.announce} />
        </>
      }
    />
  );
}

function InBrowser(page: Props): ReactNode {
  const list = useBrowserList();
  return <ListBuilder {...page} list={list} aside={null} />;
}

function NotKept(): ReactNode {
  const { t } = useTranslation('offline');
  return <EmptyState icon={WifiOff} title={t('list.title')} text={t('list.text')} />;
}

export function SavedPlanScreen(page: AdmissionListPage): ReactNode {
  const { viewer, isCopy, senderId } = useFrame();
  const isKept = useAppSelector(({ device }) => device.plan !== undefined);
  const [announcement, announce] = useState('');
  const isMissing = isCopy && (viewer ? !isKept : senderId !== undefined);
  const Holder = isMissing ? NotKept : viewer ? OnAccount : InBrowser;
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
