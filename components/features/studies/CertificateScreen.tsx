import { Award, ClipboardCheck } from 'lucide';
import type { ReactNode } from 'react';
import type { Certificate } from '@shared/studies';
import { Section, SmallPrint, WithAside } from '@/components/ui/Layout';
import { inLanguage } from '@/components/ui/locale';
import { BulletList, FactList } from '@/components/ui/Text';
import { useTranslation } from '@/components/ui/texts';
import { paths } from '@/services/paths';
import { areaChips, CourseContent, CourseProfessions, InstitutionLink } from './CourseParts';
import { StudyPage } from './StudyPage';

export function CertificateScreen({ certificate }: { certificate: Certificate }): ReactNode {
  const { t } = useTranslation('studies');
  const { certificationBody, level, validity, institution, assessment, requirements, lang } = certificate;
  const written = (text: string): ReactNode => text && <span {...inLanguage(lang)}>{text}</span>;
  const facts = [
    { label: t('field.certificationBody'), value: written(certificationBody) },
    { label: t('facet.level'), value: level && t(`option.level.${level}`) },
    { label: t('field.validity'), value: written(validity) },
    { label: t('facet.area'), value: areaChips(paths.certificates, certificate.areas) },
    { label: t('field.prepareAt'), value: institution && <InstitutionLink institution={institution} /> },
  ];

  return (
    <StudyPage
      entry={certificate}
      list="certificates"
      icon={Award}
      logo={certificate.logo}
      schema={{
        '@type': 'EducationalOccupationalCredential',
        recognizedBy: certificationBody ? { '@type': 'Organization', name: certificationBody } : undefined,
      }}
    >
      <WithAside
        aside={
          facts.some(({ value }) => value) && (
            <Section panel title={t('atAGlance')}>
              <FactList facts={facts} />
            </Section>
          )
        }
      >
        <Section panel title={t('field.assessment')} icon={ClipboardCheck}>
          {assessment && <p {...inLanguage(lang)}>{assessment}</p>}
          {requirements.length > 0 && <BulletList items={requirements} lang={lang} />}
          <SmallPrint>{t('certificateNotice')}</SmallPrint>
        </Section>
        <CourseContent course={certificate} />
      </WithAside>
      <CourseProfessions course={certificate} />
    </StudyPage>
  );
}
