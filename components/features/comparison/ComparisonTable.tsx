import { Equal, EqualNot } from 'lucide';
import type { CSSProperties, ReactNode } from 'react';
import type { Reference } from '@shared/catalogue';
import type { Job } from '@shared/jobs';
import { JobInterestBars } from '@/components/features/jobs/JobInterests';
import { routeNames } from '@/components/catalogue/Preparation';
import { Badge } from '@/components/ui/Chip';
import { Icon } from '@/components/ui/Icon';
import { Section, Stack } from '@/components/ui/Layout';
import { inLanguage } from '@/components/ui/locale';
import { BulletList } from '@/components/ui/Text';
import { useTranslation } from '@/components/ui/texts';
import styles from './Comparison.module.css';
import { markDifferences } from './differences';

const titlesOf = (references: Reference[]): string[] => references.map(({ title }) => title);

interface AspectProps {
  title: string;
  jobs: Job[];
  verdict?: ReactNode;
  /** Short values stay side by side on a phone. */
  compact?: boolean;
  cellOf: (job: Job, index: number) => ReactNode;
}

function Aspect({ title, jobs, verdict, compact, cellOf }: AspectProps): ReactNode {
  const { t } = useTranslation('comparison');
  return (
    <Section panel title={title} action={verdict}>
      <dl
        className={compact ? styles.compactCells : styles.cells}
        style={{ '--columns': jobs.length } as CSSProperties}
      >
        {jobs.map((job, index) => (
          <div key={job.slug} data-environment={job.environments[0]}>
            <dt {...inLanguage(job.lang)}>{job.title}</dt>
            <dd>{cellOf(job, index) || <span className={styles.absent}>{t('notRecorded')}</span>}</dd>
          </div>
        ))}
      </dl>
    </Section>
  );
}

function MarkedAspect({
  title,
  jobs,
  valuesOf,
}: {
  title: string;
  jobs: Job[];
  valuesOf: (job: Job) => string[];
}): ReactNode {
  const { t } = useTranslation('comparison');
  const { differs, columns } = markDifferences(jobs.map(valuesOf));
  if (columns.flat().length === 0) return null;

  const verdict = (
    <Badge tone={differs ? 'amber' : 'success'}>
      {differs ? <Icon of={EqualNot} size={14} /> : <Icon of={Equal} size={14} />}
      <span>{t(differs ? 'differs' : 'same')}</span>
    </Badge>
  );
  const cellOf = (_: Job, index: number): ReactNode =>
    Boolean(columns[index]?.length) && (
      <ul className={styles.values}>
        {columns[index]?.map((value) => (
          <li key={value.text}>
            {value.differs ? (
              <mark>
                {value.text}
                <span className="visually-hidden"> ({t('differs')})</span>
              </mark>
            ) : (
              value.text
            )}
          </li>
        ))}
      </ul>
    );
  return <Aspect compact title={title} jobs={jobs} verdict={verdict} cellOf={cellOf} />;
}

export function ComparisonTable({ jobs }: { jobs: Job[] }): ReactNode {
  const { t } = useTranslation(['jobs', 'common']);
  const marked: Record<string, (job: Job) => string[]> = {
    'facet.qualification': (job) => routeNames(t, job),
    'field.jobType': ({ jobType }) => (jobType ? [t(`jobType.${jobType}`)] : []),
    'facet.sector': (job) => titlesOf(job.sectors),
    'facet.workplace': (job) => titlesOf(job.workplaces),
    'facet.environment': (job) => titlesOf(job.workEnvironments),
    'field.futureSkills': (job) => titlesOf(job.futureSkills),
  };

  return (
    <Stack>
      {Object.entries(marked).map(([label, valuesOf]) => (
        <MarkedAspect key={label} title={t(label)} jobs={jobs} valuesOf={valuesOf} />
      ))}
      {jobs.some(({ interests }) => interests) && (
        <Aspect
          title={t('field.interests')}
          jobs={jobs}
          cellOf={({ interests }) => interests && <JobInterestBars ratings={interests} fixedOrder />}
        />
      )}
      {(['tasks', 'skills', 'workContext', 'education'] as const)
        .filter((field) => jobs.some((job) => job[field].length > 0))
        .map((field) => (
          <Aspect
            key={field}
            title={t(`field.${field}`)}
            jobs={jobs}
            cellOf={({ [field]: text, lang }) =>
              text.length > 0 &&
              (Array.isArray(text) ? (
                <BulletList items={text} lang={lang} />
              ) : (
                <p {...inLanguage(lang)}>{text}</p>
              ))
            }
          />
        ))}
    </Stack>
  );
}
