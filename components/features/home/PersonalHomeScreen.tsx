import { Signpost } from 'lucide';
import dynamic from 'next/dynamic';
import type { ComponentType, ReactNode } from 'react';
import { JOB_ZONES } from '@shared/jobs';
import { CardGrid } from '@/components/catalogue/EntryCard';
import { ClassesPanel } from '@/components/features/classes/ClassesPanel';
import { WorkPanel } from '@/components/features/classes/work/WorkPanel';
import { FavoritesPanel } from '@/components/features/favorites/FavoritesPanel';
import { JobSeekerGuides } from '@/components/features/next-career/JobSeekerGuides';
import { OpportunitiesSection } from '@/components/features/opportunities/OpportunitiesSection';
import { OutcomePanel } from '@/components/features/pupil-record/OutcomePanel';
import { RecordPanel } from '@/components/features/pupil-record/RecordPanel';
import { StartNote } from '@/components/features/pupil-record/StartNote';
import { ListPanel } from '@/components/features/study-plan/list/ListPanel';
import { NextDatePanel } from '@/components/features/study-plan/year/NextDate';
import { JobCard } from '@/components/catalogue/JobCard';
import { PageHead } from '@/components/ui/PageHead';
import { ButtonLink } from '@/components/ui/Button';
import { ChipLink } from '@/components/ui/Chip';
import { Page, Row, Section, WithAside } from '@/components/ui/Layout';
import { PageHeader } from '@/components/ui/PageHeader';
import { InPlace } from '@/components/ui/requests/on-demand';
import { useTranslation } from '@/components/ui/texts';
import { paths } from '@/services/paths';
import { withQuery } from '@/services/query';
import type { PersonalHome } from '@/services/server/load-personal-home';
import { LatestResults } from './LatestResults';
import { NextConsultation } from './NextConsultation';
import { NextSteps } from './NextSteps';

const CareerPlans = dynamic(() => import('@/components/features/next-career/CareerPlansPanel'), {
  loading: InPlace,
});

const Counsellor = dynamic(
  () => import('@/components/features/classes/CounsellorPanel').then((file) => file.CounsellorPanel),
  { loading: InPlace },
);

const CounsellorPanel = (home: PersonalHome): ReactNode => home.counselled && <Counsellor {...home} />;

/** Its ticks need the request library, which a home with no plan is spared. */
const CareerPlansPanel = ({ careerPlans }: PersonalHome): ReactNode =>
  careerPlans.length > 0 && <CareerPlans careerPlans={careerPlans} />;

/** To add a panel, load its data in `loadPersonalHome` and list it here. One with nothing to say returns null. */
const MAIN_PANELS: ComponentType<PersonalHome>[] = [
  CounsellorPanel,
  WorkPanel,
  ClassesPanel,
  NextConsultation,
  NextDatePanel,
  NextSteps,
  OutcomePanel,
  CareerPlansPanel,
  JobSeekerGuides,
  ListPanel,
];
const SIDE_PANELS: ComponentType<PersonalHome>[] = [RecordPanel, LatestResults, FavoritesPanel];

function Suggestions({ matches, starters, results, situation: { start } }: PersonalHome): ReactNode {
  const { t } = useTranslation('personal-home');
  const source = matches.length > 0 ? results.find(({ interests }) => interests) : undefined;
  const jobs = source ? matches : starters;
  const name = source ? 'matches' : 'starters';
  if (jobs.length === 0) return null;
  return (
    <Section
      title={t(`${name}.title`)}
      intro={t(`${name}.intro`)}
      action={
        <ButtonLink
          href={source ? `${paths.result(source.documentId)}#matches` : paths.jobs}
          variant="outline"
          size="small"
        >
          {t(`${name}.more`)}
        </ButtonLink>
      }
    >
      {source && start && <StartNote start={start} />}
      {source && (
        <Row role="group" aria-label={t('matches.byLevel')}>
          {JOB_ZONES.map((preparation) => (
            <ChipLink
              key={preparation}
              href={`${withQuery(paths.result(source.documentId), { preparation })}#matches`}
            >
              {t(`common:preparation.${preparation}`)}
            </ChipLink>
          ))}
        </Row>
      )}
      <CardGrid>
        {jobs.map((job) => (
          <JobCard key={job.slug} job={job} />
        ))}
      </CardGrid>
    </Section>
  );
}

export function PersonalHomeScreen(home: PersonalHome): ReactNode {
  const { t } = useTranslation('personal-home');
  const show = (panels: ComponentType<PersonalHome>[]): ReactNode =>
    panels.map((HomePanel, index) => <HomePanel key={index} {...home} />);
  return (
    <Page>
      <PageHead title={t('common:menu.home')} unlisted />
      <PageHeader
        title={t('greeting', { name: home.firstname })}
        intro={t(home.counselled ? 'counsellor.intro' : 'intro')}
        icon={Signpost}
      />
      <WithAside aside={show(SIDE_PANELS)}>{show(MAIN_PANELS)}</WithAside>
      <OpportunitiesSection opportunities={home.opportunities} />
      <Suggestions {...home} />
    </Page>
  );
}
