import { BookOpen, Sparkles, Split } from 'lucide';
import type { ReactNode } from 'react';
import type { Reference } from '@shared/catalogue';
import type { Certificate, InstitutionCard, Programme } from '@shared/studies';
import { CardGrid, EntryBadges } from '@/components/catalogue/EntryCard';
import { ReferenceChips } from '@/components/catalogue/ReferenceChips';
import { JobCard } from '@/components/catalogue/JobCard';
import { Columns, Row, Section } from '@/components/ui/Layout';
import { Link } from '@/components/ui/Link';
import { inLanguage } from '@/components/ui/locale';
import { BulletList } from '@/components/ui/Text';
import { useTranslation } from '@/components/ui/texts';
import { entryPath, paths } from '@/services/paths';
import { withQuery } from '@/services/query';

interface CourseProps {
  course: Programme | Certificate;
}

export function CourseContent({ course }: CourseProps): ReactNode {
  const { t } = useTranslation('studies');
  const { topics, specializations, futureSkills, lang } = course;
  return (
    <>
      <Columns>
        {topics.length > 0 && (
          <Section panel title={t('field.topics')} icon={BookOpen}>
            <BulletList items={topics} lang={lang} />
          </Section>
        )}
        {specializations.length > 0 && (
          <Section panel title={t('field.specializations')} icon={Split}>
            <BulletList items={specializations} lang={lang} />
          </Section>
        )}
      </Columns>
      {futureSkills.length > 0 && (
        <Section panel title={t('field.futureSkills')} icon={Sparkles}>
          <ReferenceChips
            references={futureSkills}
            hrefOf={(slug) => entryPath({ type: 'future-skills', slug })}
          />
        </Section>
      )}
    </>
  );
}

export function CourseProfessions({ course: { jobs } }: { course: Pick<Programme, 'jobs'> }): ReactNode {
  const { t } = useTranslation('studies');
  if (jobs.length === 0) return null;
  return (
    <Section title={t('field.jobs')}>
      <CardGrid>
        {jobs.map((job) => (
          <JobCard key={job.slug} job={job} />
        ))}
      </CardGrid>
    </Section>
  );
}

export function InstitutionLink({ institution }: { institution: InstitutionCard }): ReactNode {
  return (
    <Row>
      <Link href={paths.study(institution.slug)} {...inLanguage(institution.lang)}>
        {institution.title}
      </Link>
      <EntryBadges entry={institution} />
    </Row>
  );
}

export const areaChips = (list: string, areas: Reference[]): ReactNode =>
  areas.length > 0 && <ReferenceChips references={areas} hrefOf={(area) => withQuery(list, { area })} />;
