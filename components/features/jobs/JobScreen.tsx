import { Columns2, GraduationCap, Route, Sparkles } from 'lucide';
import type { ReactNode } from 'react';
import type { Job } from '@shared/jobs';
import { CardGrid, EntryBadges } from '@/components/catalogue/EntryCard';
import { Keywords } from '@/components/catalogue/Keywords';
import { ReferenceChips } from '@/components/catalogue/ReferenceChips';
import { FavoriteButton } from '@/components/catalogue/FavoriteButton';
import { PageHead } from '@/components/ui/PageHead';
import { StudyRoutes } from '@/components/features/studies/StudyRoutes';
import { ReadingSection } from '@/components/features/resources/ReadingSection';
import { OpportunitiesSection } from '@/components/features/opportunities/OpportunitiesSection';
import { TrainingSections } from '@/components/features/training/TrainingSections';
import { ButtonLink } from '@/components/ui/Button';
import { Banner, Page, Row, Section, WithAside } from '@/components/ui/Layout';
import { inLanguage } from '@/components/ui/locale';
import { PageHeader } from '@/components/ui/PageHeader';
import { RichText } from '@/components/ui/Text';
import { useTranslation } from '@/components/ui/texts';
import { paths } from '@/services/paths';
import { withQuery } from '@/services/query';
import { JobCard } from '@/components/catalogue/JobCard';
import { JobCredit } from './JobCredit';
import { JobFacts } from './JobFacts';
import { JobInOman } from './JobInOman';
import { JobOutlook } from './JobOutlook';
import { JobSections } from './JobSections';
import styles from './Jobs.module.css';
import { sectorIcon } from '@/components/catalogue/sector-icons';

/** An imported profession can have dozens, which search still uses. */
const TITLES_SHOWN = 6;

export function JobScreen({ job }: { job: Job }): ReactNode {
  const { t } = useTranslation('jobs');
  return (
    <Page data-environment={job.environments[0]}>
      <PageHead
        title={job.title}
        description={job.summary}
        path={paths.job(job.slug)}
        entry={job}
        image={job.banner}
        schema={{
          '@type': 'Occupation',
          alternateName: job.alternativeTitles,
          occupationalCategory: job.code ?? undefined,
          responsibilities: job.responsibilities,
          skills: job.skills,
        }}
      />
      <PageHeader
        title={job.title}
        lang={job.lang}
        icon={sectorIcon(job.sectors[0]?.slug)}
        back={{ href: paths.jobs, label: t('all') }}
        intro={<RichText html={job.description} lang={job.lang} />}
      >
        {job.alternativeTitles.length > 0 && (
          <p className={styles.otherTitles}>
            {t('field.alternativeTitles')}:{' '}
            <span {...inLanguage(job.lang)}>{job.alternativeTitles.slice(0, TITLES_SHOWN).join(' · ')}</span>
          </p>
        )}
        <Row>
          {job.programmes.length > 0 && (
            <ButtonLink
              href="#programmes"
              variant="accent"
              size="small"
              icon={GraduationCap}
              className="screen-only"
            >
              {t('whereToStudy')}
            </ButtonLink>
          )}
          <ButtonLink
            href={paths.comparison([job.slug])}
            variant="outline"
            size="small"
            icon={Columns2}
            className="screen-only"
          >
            {t('compare')}
          </ButtonLink>
          <FavoriteButton entry={job} labelled />
          <EntryBadges entry={job} />
        </Row>
      </PageHeader>
      <Banner image={job.banner} />

      <WithAside aside={<JobFacts job={job} />}>
        <JobSections job={job} />
        <JobInOman job={job} />
        {job.futureSkills.length > 0 && (
          <Section panel title={t('field.futureSkills')} icon={Sparkles}>
            <ReferenceChips references={job.futureSkills} hrefOf={paths.futureSkill} />
          </Section>
        )}
        <JobOutlook job={job} />
        <StudyRoutes
          routes={job}
          action={
            <Row className="screen-only">
              <ButtonLink
                href={withQuery(paths.subjects, { careers: job.slug })}
                variant="outline"
                size="small"
              >
                {t('studies:plan.subjects')}
              </ButtonLink>
              <ButtonLink
                href={withQuery(paths.studyPlan, { profession: job.slug })}
                variant="outline"
                size="small"
                className="screen-only"
              >
                {t('studies:plan.job')}
              </ButtonLink>
            </Row>
          }
        />
      </WithAside>

      <OpportunitiesSection opportunities={job.opportunities} />
      <TrainingSections training={job} />
      <ReadingSection reading={job} />

      {job.relatedJobs.length > 0 && (
        <Section
          title={t('field.relatedJobs')}
          action={
            job.isRated && (
              <ButtonLink
                href={withQuery(paths.nextCareer, { from: job.slug })}
                variant="outline"
                size="small"
                icon={Route}
                className="screen-only"
              >
                {t('nextCareer')}
              </ButtonLink>
            )
          }
        >
          <CardGrid>
            {job.relatedJobs.map((related) => (
              <JobCard key={related.slug} job={related} />
            ))}
          </CardGrid>
        </Section>
      )}

      <Keywords entry={job} />
      <JobCredit job={job} />
    </Page>
  );
}
