import { Route } from 'lucide';
import dynamic from 'next/dynamic';
import type { ReactNode } from 'react';
import type { SchoolSubject } from '@shared/studies';
import { useFrame } from '@/components/ui/frame';
import { PageHead } from '@/components/ui/PageHead';
import { StartAfresh } from '@/components/ui/session/StartAfresh';
import { Page, SmallPrint } from '@/components/ui/Layout';
import { PageHeader } from '@/components/ui/PageHeader';
import { PageTabs } from '@/components/ui/PageTabs';
import { Unseen } from '@/components/ui/requests/on-demand';
import { useTranslation } from '@/components/ui/texts';
import { paths } from '@/services/paths';
import { withQuery } from '@/services/query';
import { useAppSelector } from '@/store';
import { useUnsentMarks } from './useUnsentMarks';

const KeptMarks = dynamic(() => import('./KeptMarks'), { ssr: false, loading: Unseen });

/** In the order in which a pupil needs them, from grade 10 to the offer. */
const TABS = {
  choosing: paths.subjects,
  planner: paths.studyPlan,
  quick: paths.quickPlan,
  compare: paths.compareProgrammes(),
  saved: paths.savedPlan,
  calendar: paths.calendar,
};

const WITHOUT_MARKS = ['choosing', 'calendar'];
const TAKING_MARKS = ['planner', 'quick'];

interface PlanPageProps {
  tab: keyof typeof TABS;
  /** Where the page's loader has brought them. */
  subjects?: SchoolSubject[];
  children: ReactNode;
}

export function PlanPage({ tab, subjects, children }: PlanPageProps): ReactNode {
  const { t } = useTranslation('plan');
  const { viewer, isCopy } = useFrame();
  useUnsentMarks(!WITHOUT_MARKS.includes(tab));
  // The other tabs lead back to the average that was entered, so that it is not asked for twice.
  const percentage = useAppSelector(({ subjects }) => (tab !== 'quick' ? subjects.average : undefined));
  const compared = useAppSelector((state) => state.compared);
  const hrefs = {
    ...TABS,
    quick: withQuery(TABS.quick, { percentage }),
    compare: paths.compareProgrammes(tab === 'compare' ? [] : compared),
  };
  return (
    <Page>
      <PageHead title={t(`${tab}.title`)} description={t(`${tab}.intro`)} unlisted={tab === 'saved'} />
      <PageHeader
        title={t(`${tab}.title`)}
        intro={<p className="screen-only">{t(`${tab}.intro`)}</p>}
        icon={Route}
      >
        <PageTabs
          label={t('tabs')}
          tabs={Object.entries(hrefs).map(([name, href]) => ({ href, title: t(`${name}.tab`) }))}
        />
      </PageHeader>
      <StartAfresh />
      {viewer && !isCopy && !WITHOUT_MARKS.includes(tab) && (
        <KeptMarks loaded={subjects} takesMarks={TAKING_MARKS.includes(tab)} />
      )}
      {children}
      <SmallPrint>{t('caution')}</SmallPrint>
    </Page>
  );
}
