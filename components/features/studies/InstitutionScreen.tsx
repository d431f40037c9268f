import { GraduationCap, Landmark } from 'lucide';
import type { ReactNode } from 'react';
import type { Institution } from '@shared/studies';
import { ButtonLink } from '@/components/ui/Button';
import { EmptyState } from '@/components/ui/EmptyState';
import { Section } from '@/components/ui/Layout';
import { FactList } from '@/components/ui/Text';
import { useTranslation } from '@/components/ui/texts';
import { paths } from '@/services/paths';
import { withQuery } from '@/services/query';
import styles from './Studies.module.css';
import { StudyPage } from './StudyPage';
import { StudyRoutes } from './StudyRoutes';

export function InstitutionScreen({ institution }: { institution: Institution }): ReactNode {
  const { t } = useTranslation('studies');
  const { slug, type, locations, shortNames, country, city, email, phone, programmes, certificates } =
    institution;
  const facts = [
    { label: t('facet.category'), value: type && t(`option.category.${type}`) },
    { label: t('facet.location'), value: locations.map(({ title }) => title).join(t('rule.separator')) },
    { label: t('field.country'), value: country },
    { label: t('field.city'), value: city },
    { label: t('field.shortNames'), value: shortNames.join(t('rule.separator')) },
    {
      label: t('field.email'),
      value: email && (
        <a href={`mailto:${email}`} dir="ltr">
          {email}
        </a>
      ),
    },
    {
      label: t('field.phone'),
      value: phone && (
        <a href={`tel:${phone.replaceAll(' ', '')}`} dir="ltr">
          {phone}
        </a>
      ),
    },
  ];

  return (
    <StudyPage
      entry={institution}
      list="institutions"
      icon={Landmark}
      logo={institution.logo}
      schema={{ '@type': 'EducationalOrganization', sameAs: institution.website || undefined }}
    >
      {facts.some(({ value }) => value) && (
        <Section panel title={t('atAGlance')} className={styles.factRow}>
          <FactList facts={facts} />
        </Section>
      )}
      <StudyRoutes
        routes={institution}
        headings="institution"
        action={
          <ButtonLink
            href={withQuery(paths.programmes, { institution: slug })}
            variant="outline"
            size="small"
          >
            {t('institution.all')}
          </ButtonLink>
        }
      />
      {programmes.length + certificates.length === 0 && (
        <EmptyState icon={GraduationCap} title={t('institution.none')}>
          <ButtonLink href={paths.programmes}>{t('programmes.all')}</ButtonLink>
        </EmptyState>
      )}
    </StudyPage>
  );
}
