import { BriefcaseBusiness, GraduationCap, UserRound } from 'lucide';
import type { ReactNode } from 'react';
import { CAREER_LIMITS } from '@shared/next-career';
import { Button, ButtonLink } from '@/components/ui/Button';
import { ChipLink } from '@/components/ui/Chip';
import { Icon } from '@/components/ui/Icon';
import { Row, Section } from '@/components/ui/Layout';
import { SearchField } from '@/components/ui/SearchField';
import { Select } from '@/components/ui/Select';
import { notePastSchool } from '@/components/ui/session/past-school';
import { useTranslation } from '@/components/ui/texts';
import { movesPath } from '@/services/next-career';
import { paths } from '@/services/paths';
import type { NextCareerPage, ProfileStart } from '@/services/server/load-next-career';
import styles from './NextCareer.module.css';
import { QueryForm } from './QueryForm';

/** Whoever names a past job or a degree has left school. */
const noteStart = (): void => notePastSchool(true);

export function JobPicker({
  view: { from, major, education },
  searched,
  candidates,
}: NextCareerPage): ReactNode {
  const { t } = useTranslation('next-career');
  if (from.length >= CAREER_LIMITS.pastJobs) return null;
  return (
    <QueryForm path={paths.nextCareer} keeps={{ from, major, education }}>
      <label htmlFor="past-job">{t('start.jobLabel')}</label>
      <SearchField
        id="past-job"
        name="q"
        defaultValue={searched}
        placeholder={t('start.jobHint')}
        submitLabel={t('start.search')}
      />
      <p role="status">{searched && t(candidates.length > 0 ? 'start.found' : 'start.notFound')}</p>
      <Row>
        {candidates.map(({ slug, title, lang }) => (
          <ChipLink
            key={slug}
            href={movesPath({ from: [...new Set([...from, slug])], major, education })}
            onClick={noteStart}
          >
            <bdi lang={lang}>{title}</bdi>
          </ChipLink>
        ))}
      </Row>
    </QueryForm>
  );
}

export function MajorPicker({ view: { from, major }, majors }: NextCareerPage): ReactNode {
  const { t } = useTranslation('next-career');
  if (majors.length === 0) return null;
  return (
    <QueryForm path={paths.nextCareer} keeps={{ from }}>
      <label htmlFor="major">{t('start.majorLabel')}</label>
      <div className={styles.withButton}>
        <Select id="major" name="major" defaultValue={major ?? ''} required>
          <option value="">{t('start.choose')}</option>
          {majors.map(({ slug, title, lang }) => (
            <option key={slug} value={slug} lang={lang}>
              {title}
            </option>
          ))}
        </Select>
        <Button type="submit" onClick={noteStart}>
          {t('start.go')}
        </Button>
      </div>
    </QueryForm>
  );
}

export function FromProfile({ start: { jobs, major, level } }: { start: ProfileStart }): ReactNode {
  const { t } = useTranslation('next-career');
  const education = level ?? undefined;
  const count = jobs.length + (major ? 1 : 0);
  return (
    <Section
      panel
      title={t('start.profile')}
      icon={UserRound}
      intro={t(count > 0 ? 'start.profileFound' : 'start.profileEmpty')}
    >
      <Row>
        {jobs.map(({ slug, title, lang }) => (
          <ChipLink key={slug} href={movesPath({ from: [slug], education })}>
            <Icon of={BriefcaseBusiness} size={16} />
            <bdi lang={lang}>{title}</bdi>
          </ChipLink>
        ))}
        {major && (
          <ChipLink href={movesPath({ from: [], major: major.slug, education })}>
            <Icon of={GraduationCap} size={16} />
            <bdi lang={major.lang}>{major.title}</bdi>
          </ChipLink>
        )}
        {count > 1 && (
          <ButtonLink
            href={movesPath({ from: jobs.map(({ slug }) => slug), major: major?.slug, education })}
            variant="accent"
            size="small"
          >
            {t('start.profileAll')}
          </ButtonLink>
        )}
        {count === 0 && (
          <ButtonLink href={paths.profile} variant="outline" size="small">
            {t('start.profileOpen')}
          </ButtonLink>
        )}
      </Row>
    </Section>
  );
}
