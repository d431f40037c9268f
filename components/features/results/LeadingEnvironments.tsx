import type { ReactNode } from 'react';
import type { RankedEnvironment, WorkEnvironment } from '@shared/interests';
import { ENVIRONMENT_ICONS } from '@/components/catalogue/interests/environments';
import { Badge } from '@/components/ui/Chip';
import { Icon } from '@/components/ui/Icon';
import { Section } from '@/components/ui/Layout';
import { inLanguage } from '@/components/ui/locale';
import { BulletList } from '@/components/ui/Text';
import { useTranslation } from '@/components/ui/texts';
import styles from './Result.module.css';

export function LeadingEnvironments({
  leading,
  environments,
}: {
  leading: RankedEnvironment[];
  environments: WorkEnvironment[];
}): ReactNode {
  const { t } = useTranslation('results');
  return (
    <Section title={t('leading')}>
      <ol className={styles.environments}>
        {leading.map(({ code, rank, tied }) => {
          const icon = ENVIRONMENT_ICONS[code];
          const environment = environments.find((candidate) => candidate.code === code);
          return (
            <li key={code} data-environment={code}>
              <div className={styles.environmentName}>
                <Icon of={icon} size={26} />
                <h3>{t(`common:environment.${code}`)}</h3>
                <Badge>{t(tied ? 'placeTied' : 'place', { place: t(`ordinal.${rank}`) })}</Badge>
              </div>
              {environment && (
                <div className={styles.environmentText}>
                  <p {...inLanguage(environment.lang)}>{environment.description}</p>
                  {environment.activities.length > 0 && <h4>{t('tryThis')}</h4>}
                  <BulletList items={environment.activities} lang={environment.lang} />
                </div>
              )}
            </li>
          );
        })}
      </ol>
    </Section>
  );
}
