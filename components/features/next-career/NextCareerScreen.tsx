import { BriefcaseBusiness, Footprints, GraduationCap, Route } from 'lucide';
import type { ReactNode } from 'react';
import { ButtonLink } from '@/components/ui/Button';
import { useViewer } from '@/components/ui/frame';
import { Columns, Page, Row, Section } from '@/components/ui/Layout';
import { Link } from '@/components/ui/Link';
import { Notice } from '@/components/ui/Notice';
import { PageHead } from '@/components/ui/PageHead';
import { PageHeader } from '@/components/ui/PageHeader';
import { useTranslation } from '@/components/ui/texts';
import { paths } from '@/services/paths';
import type { NextCareerPage } from '@/services/server/load-next-career';
import { ChosenStart } from './ChosenStart';
import { JobSeekerGuides } from './JobSeekerGuides';
import { MoveList } from './MoveList';
import { RatingsNote } from './RatingsNote';
import { FromProfile, JobPicker, MajorPicker } from './StartPicker';

function Beginning(page: NextCareerPage): ReactNode {
  const { t } = useTranslation('next-career');
  const viewer = useViewer();
  const { fromProfile } = page;
  const profile = fromProfile && <FromProfile start={fromProfile} />;
  const hasProfile = Boolean(fromProfile?.major ?? fromProfile?.jobs.length);
  return (
    <>
      {page.isGone && <Notice>{t('start.gone')}</Notice>}
      {hasProfile && profile}
      <Columns>
        <Section panel title={t('start.job')} icon={BriefcaseBusiness}>
          <JobPicker {...page} />
        </Section>
        {page.majors.length > 0 && (
          <Section panel title={t('start.major')} icon={GraduationCap}>
            <MajorPicker {...page} />
          </Section>
        )}
      </Columns>
      {!hasProfile && profile}
      {!viewer && (
        <p>
          <Link href={paths.signIn(paths.nextCareer)}>{t('start.signIn')}</Link>
        </p>
      )}
    </>
  );
}

export function NextCareerScreen(page: NextCareerPage): ReactNode {
  const { t } = useTranslation('next-career');
  const viewer = useViewer();
  const { moves, view } = page;
  return (
    <Page>
      <PageHead title={t('title')} description={t('intro')} path={paths.nextCareer} />
      <PageHeader title={t('title')} intro={!moves && t('intro')} icon={Route}>
        {viewer && (
          <Row>
            <ButtonLink href={paths.careerPlans()} variant="outline" size="small" icon={Footprints}>
              {t('save.mine')}
            </ButtonLink>
          </Row>
        )}
      </PageHeader>
      {moves ? (
        <ChosenStart key={[view.from, view.major].join()} page={page} start={moves.meta.start} />
      ) : (
        <Beginning {...page} />
      )}
      {moves?.meta.start.education && (
        <>
          <MoveList moves={moves} view={view} />
          <RatingsNote {...moves.meta.start} />
        </>
      )}
      <JobSeekerGuides guides={page.guides} />
    </Page>
  );
}
