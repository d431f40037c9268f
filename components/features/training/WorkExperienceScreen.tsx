import { ExternalLink, ListChecks } from 'lucide';
import type { ReactNode } from 'react';
import type { WorkExperience } from '@shared/training';
import { EntryBadges } from '@/components/catalogue/EntryCard';
import { Keywords } from '@/components/catalogue/Keywords';
import { FavoriteButton } from '@/components/catalogue/FavoriteButton';
import { sectorIcon } from '@/components/catalogue/sector-icons';
import { PageHead } from '@/components/ui/PageHead';
import { SubjectLinks } from '@/components/features/resources/SubjectLinks';
import { ButtonAnchor } from '@/components/ui/Button';
import { Page, Row, Section, SmallPrint, WithAside } from '@/components/ui/Layout';
import { Notice } from '@/components/ui/Notice';
import { PageHeader } from '@/components/ui/PageHeader';
import { BulletList, FactList, RichText } from '@/components/ui/Text';
import { useTranslation } from '@/components/ui/texts';
import { paths } from '@/services/paths';
import { useHours } from './TrainingCards';

const isolated = (text: string): ReactNode => text && <bdi>{text}</bdi>;

export function WorkExperienceScreen({ experience }: { experience: WorkExperience }): ReactNode {
  const { t } = useTranslation('training');
  const { title, lang, language, sector, tasks } = experience;
  const facts = [
    { label: t('work.company'), value: isolated(experience.company) },
    { label: t('work.role'), value: isolated(experience.role) },
    { label: t('facet.sector'), value: sector?.title },
    { label: t('work.tools'), value: isolated(experience.tools.join(' · ')) },
    { label: t('duration'), value: useHours()(experience.hours) },
    { label: t('facet.language'), value: language && t(`option.language.${language}`) },
    { label: t('provider'), value: isolated(experience.provider) },
  ];

  return (
    <Page>
      <PageHead
        title={title}
        description={experience.summary}
        entry={experience}
        schema={{ '@type': 'Course' }}
      />
      <PageHeader
        title={title}
        lang={lang}
        icon={sectorIcon(sector?.slug)}
        back={{ href: paths.workExperiences, label: t('work.all') }}
        intro={<RichText html={experience.description} lang={lang} />}
      >
        <Row>
          <ButtonAnchor href={experience.website} rel="noreferrer" variant="accent" icon={ExternalLink}>
            {t('work.open')}
          </ButtonAnchor>
          <FavoriteButton entry={experience} labelled />
          <EntryBadges entry={experience} />
        </Row>
        <SmallPrint>{t('outside')}</SmallPrint>
      </PageHeader>
      <WithAside
        aside={
          <Section panel title={t('atAGlance')}>
            <FactList facts={facts} />
          </Section>
        }
      >
        {tasks.length > 0 && (
          <Section panel title={t('work.tasks')} icon={ListChecks}>
            <BulletList numbered items={tasks} lang={lang} />
          </Section>
        )}
        <Notice>{t('work.honest')}</Notice>
        <SubjectLinks entry={experience} />
      </WithAside>
      <Keywords entry={experience} />
    </Page>
  );
}
