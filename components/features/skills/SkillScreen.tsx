import { Footprints } from 'lucide';
import type { ReactNode } from 'react';
import type { FutureSkill } from '@shared/future-skills';
import { Landscape } from '@/components/ui/artwork/Landscape';
import { CardGrid, EntryBadges } from '@/components/catalogue/EntryCard';
import { Keywords } from '@/components/catalogue/Keywords';
import { FavoriteButton } from '@/components/catalogue/FavoriteButton';
import { JobCard } from '@/components/catalogue/JobCard';
import { PageHead } from '@/components/ui/PageHead';
import { ReadingSection } from '@/components/features/resources/ReadingSection';
import { StudyRoutes } from '@/components/features/studies/StudyRoutes';
import { TrainingSections } from '@/components/features/training/TrainingSections';
import { ButtonLink } from '@/components/ui/Button';
import { Page, Row, Section, WithAside } from '@/components/ui/Layout';
import { PageHeader } from '@/components/ui/PageHeader';
import { BulletList, RichText } from '@/components/ui/Text';
import { useTranslation } from '@/components/ui/texts';
import { paths } from '@/services/paths';
import { withQuery } from '@/services/query';
import { skillIcon } from '@/components/catalogue/skill-icons';

const JOBS_SHOWN = 6;
const STUDIES_SHOWN = 6;

export function SkillScreen({ skill }: { skill: FutureSkill }): ReactNode {
  const { t } = useTranslation(['skills', 'common']);
  const allJobs = (
    <ButtonLink href={withQuery(paths.jobs, { skill: skill.slug })} variant="outline" size="small">
      {t('allJobs')}
    </ButtonLink>
  );
  return (
    <Page>
      <PageHead
        title={skill.title}
        description={skill.summary}
        entry={skill}
        image={skill.banner}
        schema={{ '@type': 'DefinedTerm' }}
      />
      <PageHeader
        title={skill.title}
        lang={skill.lang}
        icon={skillIcon(skill)}
        back={{ href: paths.skillCategory(skill.category), label: t(`common:menu.${skill.category}Skills`) }}
        intro={<RichText html={skill.description} lang={skill.lang} />}
      >
        <Row>
          <EntryBadges entry={skill} />
          <FavoriteButton entry={skill} labelled />
        </Row>
      </PageHeader>

      {(skill.steps.length > 0 || skill.banner) && (
        <WithAside aside={<Landscape slug={skill.slug} picture={skill.banner} />}>
          {skill.steps.length > 0 && (
            <Section panel title={t('steps')} icon={Footprints}>
              <BulletList numbered items={skill.steps} lang={skill.lang} />
            </Section>
          )}
        </WithAside>
      )}

      <TrainingSections training={skill} />
      {skill.jobs.length > 0 && (
        <Section title={t('jobs')} action={allJobs}>
          <CardGrid>
            {skill.jobs.slice(0, JOBS_SHOWN).map((job) => (
              <JobCard key={job.slug} job={job} />
            ))}
          </CardGrid>
        </Section>
      )}
      <StudyRoutes
        routes={{
          majors: skill.majors.slice(0, STUDIES_SHOWN),
          programmes: skill.programmes.filter(({ majors }) => majors.length === 0).slice(0, STUDIES_SHOWN),
          certificates: skill.certificates.slice(0, STUDIES_SHOWN),
        }}
      />
      <ReadingSection reading={skill} />
      <Keywords entry={skill} />
    </Page>
  );
}
