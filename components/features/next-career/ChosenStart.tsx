import { MapPin, X } from 'lucide';
import type { ReactNode } from 'react';
import { JOB_ZONES } from '@shared/jobs';
import type { StartSummary } from '@shared/next-career';
import { Button } from '@/components/ui/Button';
import { ChipLink } from '@/components/ui/Chip';
import { Icon } from '@/components/ui/Icon';
import { Columns, Row, Section, SmallPrint } from '@/components/ui/Layout';
import { Notice } from '@/components/ui/Notice';
import { Select } from '@/components/ui/Select';
import { useTranslation } from '@/components/ui/texts';
import { movesPath } from '@/services/next-career';
import { paths } from '@/services/paths';
import type { NextCareerPage } from '@/services/server/load-next-career';
import styles from './NextCareer.module.css';
import { QueryForm } from './QueryForm';
import { JobPicker, MajorPicker } from './StartPicker';

export function ChosenStart({ page, start }: { page: NextCareerPage; start: StartSummary }): ReactNode {
  const { t } = useTranslation('next-career');
  const { major, education, effort, lower } = page.view;
  const from = start.jobs.map(({ slug }) => slug);
  const parts = [
    ...start.jobs.map((job) => ({
      ...job,
      without: { from: from.filter((slug) => slug !== job.slug), major },
    })),
    ...(start.major ? [{ ...start.major, without: { from } }] : []),
  ];

  return (
    <Section panel title={t('start.yours')} icon={MapPin}>
      <Row>
        {parts.map(({ documentId, title, lang, without }) => (
          <ChipLink
            key={documentId}
            href={movesPath({ ...without, ...(parts.length > 1 && { education }) })}
            aria-label={t('start.remove', { title })}
          >
            <bdi lang={lang}>{title}</bdi>
            <Icon of={X} size={16} />
          </ChipLink>
        ))}
      </Row>
      {start.jobs
        .filter(({ ratings }) => ratings === 'none')
        .map(({ slug, title }) => (
          <Notice key={slug}>{t('start.unrated', { title })}</Notice>
        ))}
      {start.major && !start.education && <Notice>{t('start.majorUnrated')}</Notice>}
      {start.education && (
        <QueryForm path={paths.nextCareer} keeps={{ from, major, effort, lower: lower ? 1 : '' }} live>
          <label htmlFor="education">{t('start.education')}</label>
          <div className={styles.withButton}>
            <Select id="education" name="education" defaultValue={start.education}>
              {JOB_ZONES.map((level) => (
                <option key={level} value={level}>
                  {t(`common:preparation.${level}`)}
                </option>
              ))}
            </Select>
            <Button type="submit" variant="outline" size="small">
              {t('start.apply')}
            </Button>
          </div>
          {!education && <SmallPrint>{t('start.guessed')}</SmallPrint>}
        </QueryForm>
      )}
      <details className={styles.more} open={page.searched !== '' || !start.education}>
        <summary>{t('start.add')}</summary>
        <Columns>
          <JobPicker {...page} />
          <div>
            <MajorPicker {...page} />
          </div>
        </Columns>
      </details>
    </Section>
  );
}
