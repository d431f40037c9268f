import { CalendarClock, ExternalLink } from 'lucide';
import type { ReactNode } from 'react';
import type { DetailOf } from '@shared/catalogue';
import { sourceOf } from '@shared/sources';
import { CardGrid, EntryBadges } from '@/components/catalogue/EntryCard';
import { FavoriteButton } from '@/components/catalogue/FavoriteButton';
import { JobCard } from '@/components/catalogue/JobCard';
import { Keywords } from '@/components/catalogue/Keywords';
import { ButtonAnchor } from '@/components/ui/Button';
import { Page, Row, Section } from '@/components/ui/Layout';
import { PageHead } from '@/components/ui/PageHead';
import { PageHeader } from '@/components/ui/PageHeader';
import { SourceNote } from '@/components/ui/SourceNote';
import { FactList, RichText } from '@/components/ui/Text';
import { useTranslation } from '@/components/ui/texts';
import { paths } from '@/services/paths';
import { useWhenAndWhere } from './OpportunityCard';

const isolated = (text: string): ReactNode => text && <bdi>{text}</bdi>;

export function OpportunityScreen({ opportunity }: { opportunity: DetailOf<'opportunities'> }): ReactNode {
  const { t } = useTranslation('opportunities');
  const { title, lang, website, jobs } = opportunity;
  const { when, where } = useWhenAndWhere(opportunity);
  const facts = [
    { label: t('facet.type'), value: t(`option.type.${opportunity.type}`) },
    { label: t('when'), value: when },
    { label: t('facet.location'), value: where },
    { label: t('venue'), value: isolated(opportunity.venue) },
    { label: t('organiser'), value: isolated(opportunity.organiser) },
  ];

  return (
    <Page>
      <PageHead title={title} description={opportunity.summary} entry={opportunity} />
      <PageHeader
        title={title}
        lang={lang}
        icon={CalendarClock}
        back={{ href: paths.opportunities, label: t('all') }}
        intro={<RichText html={opportunity.description} lang={lang} />}
      >
        <Row>
          {website && (
            <ButtonAnchor href={website} rel="noreferrer" variant="accent" icon={ExternalLink}>
              {t('open')}
            </ButtonAnchor>
          )}
          <FavoriteButton entry={opportunity} labelled />
          <EntryBadges entry={opportunity} />
        </Row>
      </PageHeader>
      <Section panel title={t('details')}>
        <FactList facts={facts} />
        <SourceNote sources={[sourceOf(opportunity)]}>{t('check')}</SourceNote>
      </Section>
      {jobs.length > 0 && (
        <Section title={t('jobs')}>
          <CardGrid>
            {jobs.map((job) => (
              <JobCard key={job.slug} job={job} />
            ))}
          </CardGrid>
        </Section>
      )}
      <Keywords entry={opportunity} />
    </Page>
  );
}
