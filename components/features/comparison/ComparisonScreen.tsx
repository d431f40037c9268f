import { Columns2, X } from 'lucide';
import type { ReactNode } from 'react';
import { COMPARED_JOBS } from '@shared/limits';
import { JobCard } from '@/components/catalogue/JobCard';
import { PageHead } from '@/components/ui/PageHead';
import { Pathways } from '@/components/catalogue/pathways/Pathways';
import { ButtonLink } from '@/components/ui/Button';
import { Page, Section, SmallPrint } from '@/components/ui/Layout';
import { Notice } from '@/components/ui/Notice';
import { PageHeader } from '@/components/ui/PageHeader';
import { ShareActions } from '@/components/ui/ShareActions';
import { useTranslation } from '@/components/ui/texts';
import { paths } from '@/services/paths';
import type { Comparison } from '@/services/server/load-comparison';
import styles from './Comparison.module.css';
import { ComparisonTable } from './ComparisonTable';
import { JobPicker } from './JobPicker';

export function ComparisonScreen({ jobs, dropped, searched, candidates }: Comparison): ReactNode {
  const { t } = useTranslation('comparison');
  const slugs = jobs.map(({ slug }) => slug);
  const isReady = jobs.length >= COMPARED_JOBS.min;

  return (
    <Page>
      <PageHead
        title={[t('title'), ...jobs.map(({ title }) => title)].join(' · ')}
        description={t('intro')}
      />
      <PageHeader title={t('title')} intro={t('intro')} icon={Columns2}>
        {isReady && <ShareActions />}
      </PageHeader>
      {dropped && <Notice>{t(`dropped.${dropped}`)}</Notice>}

      {jobs.length > 0 && (
        <Section title={t('chosen')}>
          <ul className={styles.chosen}>
            {jobs.map((job) => (
              <JobCard
                key={job.slug}
                job={job}
                action={
                  <ButtonLink
                    href={paths.comparison(slugs.filter((slug) => slug !== job.slug))}
                    scroll={false}
                    variant="quiet"
                    size="small"
                    icon={X}
                    className="screen-only"
                    aria-label={t('remove', { title: job.title })}
                  />
                }
              />
            ))}
          </ul>
        </Section>
      )}
      {jobs.length < COMPARED_JOBS.max && (
        <JobPicker chosen={slugs} searched={searched} candidates={candidates} />
      )}
      {isReady && (
        <>
          <ComparisonTable jobs={jobs} />
          <SmallPrint>{t('common:onetCredit')}</SmallPrint>
          <Pathways />
        </>
      )}
    </Page>
  );
}
