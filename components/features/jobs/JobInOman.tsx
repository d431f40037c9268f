import { Accessibility, BadgeCheck, Building2, TrendingUp } from 'lucide';
import type { CSSProperties, ReactNode } from 'react';
import type { Job } from '@shared/jobs';
import { Columns, Section } from '@/components/ui/Layout';
import { inLanguage } from '@/components/ui/locale';
import { SourceNote } from '@/components/ui/SourceNote';
import { BulletList } from '@/components/ui/Text';
import { useTranslation } from '@/components/ui/texts';
import styles from './Jobs.module.css';

/** An ordered list, drawn as stairs. */
function Ladder({ job: { careerSteps, lang } }: { job: Job }): ReactNode {
  return (
    <ol className={styles.ladder} {...inLanguage(lang)}>
      {careerSteps.map((step, at) => (
        <li key={at} style={{ '--height': (at + 1) / careerSteps.length } as CSSProperties}>
          {step}
        </li>
      ))}
    </ol>
  );
}

/** Each part shows only when it has text, which an imported profession lacks. */
export function JobInOman({ job }: { job: Job }): ReactNode {
  const { t } = useTranslation('jobs');
  const { employers, careerSteps, adjustments, licence, lang } = job;
  return (
    <>
      {careerSteps.length > 0 && (
        <Section panel title={t('oman.steps')} icon={TrendingUp}>
          <Ladder job={job} />
          <SourceNote sources={[]}>{t('oman.stepsNote')}</SourceNote>
        </Section>
      )}
      {(employers.length > 0 || licence) && (
        <Columns>
          {employers.length > 0 && (
            <Section panel title={t('oman.employers')} icon={Building2}>
              <BulletList items={employers} lang={lang} />
              <SourceNote sources={[]}>{t('oman.employersNote')}</SourceNote>
            </Section>
          )}
          {licence && (
            <Section panel title={t('oman.licence')} icon={BadgeCheck}>
              <p {...inLanguage(lang)}>{licence}</p>
              <SourceNote
                sources={[{ name: job.licenceSource, url: job.licenceSourceUrl, date: job.licenceDate }]}
              >
                {t('oman.licenceNote')}
              </SourceNote>
            </Section>
          )}
        </Columns>
      )}
      {adjustments.length > 0 && (
        <Section panel title={t('oman.adjustments')} icon={Accessibility}>
          <BulletList items={adjustments} lang={lang} />
          <SourceNote sources={[]}>{t('oman.adjustmentsNote')}</SourceNote>
        </Section>
      )}
    </>
  );
}
