import { Compass } from 'lucide';
import type { ReactNode } from 'react';
import type { PastResult } from '@shared/profile';
import { without } from '@/components/ui/requests/useWrite';
import { useTranslation } from '@/components/ui/texts';
import { useFormat } from '@/components/ui/useFormat';
import { ResultSummary } from '@/components/features/results/ResultSummary';
import { ButtonLink } from '@/components/ui/Button';
import { Section } from '@/components/ui/Layout';
import { useRead } from '@/components/ui/requests/useRead';
import { paths } from '@/services/paths';
import { deleteResult, getPastResults } from '@/services/profile';
import { DeleteButton } from './DeleteButton';
import styles from './Profile.module.css';

export function ResultsSection({ results }: { results: PastResult[] }): ReactNode {
  const { t } = useTranslation('profile');
  const format = useFormat();
  const read = useRead(['results'], getPastResults, { initial: results });
  const shown = read.data;

  return (
    <Section panel id="results" title={t('results.title')} icon={Compass}>
      {shown.length === 0 ? (
        <p className={styles.quiet}>{t('results.intro')}</p>
      ) : (
        <ul className={styles.entries}>
          {shown.map((result) => (
            <li key={result.documentId} className={styles.entry}>
              <div className={styles.entryText}>
                <ResultSummary result={result} />
              </div>
              <div className={styles.entryActions}>
                <DeleteButton
                  name={`${result.title} (${format.date(result.takenAt)})`}
                  sectionId="results"
                  send={(cms) => deleteResult(cms, result.documentId)}
                  on={read}
                  expect={(before) => without(before, result.documentId)}
                />
              </div>
            </li>
          ))}
        </ul>
      )}
      <ButtonLink href={paths.careerTest} variant="outline" size="small" data-opener>
        {t('results.take')}
      </ButtonLink>
    </Section>
  );
}
