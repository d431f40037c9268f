import { Compass } from 'lucide';
import type { ReactNode } from 'react';
import type { Reference } from '@shared/catalogue';
import type { Job } from '@shared/jobs';
import { ReferenceChips } from '@/components/catalogue/ReferenceChips';
import { Hexagon } from '@/components/catalogue/interests/Hexagon';
import { ButtonLink } from '@/components/ui/Button';
import { Section, SmallPrint } from '@/components/ui/Layout';
import { FactList } from '@/components/ui/Text';
import { useTranslation } from '@/components/ui/texts';
import { paths } from '@/services/paths';
import { withQuery } from '@/services/query';
import { JobInterestBars, sharesOf } from './JobInterests';
import { PreparationBadge } from '@/components/catalogue/Preparation';

const filterChips = (filter: string, references: Reference[]): ReactNode =>
  references.length > 0 && (
    <ReferenceChips references={references} hrefOf={(slug) => withQuery(paths.jobs, { [filter]: slug })} />
  );

/** The side column of a profession: whom it suits, and its facts at a glance. */
export function JobFacts({ job }: { job: Job }): ReactNode {
  const { t } = useTranslation('jobs');
  const facts = [
    {
      label: t('facet.qualification'),
      value: job.routeBasis && (
        <>
          {job.routeBasis === 'local' ? (
            filterChips('qualification', job.qualifications)
          ) : (
            <PreparationBadge job={job} />
          )}
          <SmallPrint>{t(`routeBasis.${job.routeBasis}`)}</SmallPrint>
          {job.programmesAreFirstStep && <SmallPrint>{t('firstStep')}</SmallPrint>}
        </>
      ),
    },
    { label: t('field.jobType'), value: job.jobType && t(`jobType.${job.jobType}`) },
    { label: t('facet.sector'), value: filterChips('sector', job.sectors) },
    { label: t('facet.workplace'), value: filterChips('workplace', job.workplaces) },
    { label: t('facet.environment'), value: filterChips('environment', job.workEnvironments) },
  ];

  return (
    <>
      {job.interests && (
        <Section panel title={t('field.interests')}>
          <Hexagon shares={sharesOf(job.interests)} label={t('chart', { title: job.title })} />
          <JobInterestBars ratings={job.interests} />
          <ButtonLink href={paths.careerTest} variant="outline" icon={Compass} className="screen-only">
            {t('suitsMe')}
          </ButtonLink>
        </Section>
      )}
      {facts.some(({ value }) => value) && (
        <Section panel title={t('atAGlance')}>
          <FactList facts={facts} />
        </Section>
      )}
    </>
  );
}
