import { Compass } from 'lucide';
import type { ReactNode } from 'react';
import { Hexagon } from '@/components/catalogue/interests/Hexagon';
import { ResultSummary } from '@/components/features/results/ResultSummary';
import { Section } from '@/components/ui/Layout';
import { useTranslation } from '@/components/ui/texts';
import type { PersonalHome } from '@/services/server/load-personal-home';
import styles from './PersonalHome.module.css';

export function LatestResults({ results }: PersonalHome): ReactNode {
  const { t } = useTranslation('personal-home');
  const interests = results.find((result) => result.interests)?.interests;
  return (
    <Section
      panel
      title={t('results.title')}
      icon={Compass}
      intro={results.length === 0 ? t('results.none') : undefined}
    >
      {interests && (
        <div className={styles.chart}>
          <Hexagon shares={interests.profile} label={t('results.chart')} />
        </div>
      )}
      {results.map((result) => (
        <ResultSummary key={result.documentId} result={result} />
      ))}
    </Section>
  );
}
