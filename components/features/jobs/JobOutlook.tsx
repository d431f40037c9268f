import { Bot, Banknote } from 'lucide';
import type { ReactNode } from 'react';
import { AI_EXPOSURES, type Job } from '@shared/jobs';
import { Columns, Section } from '@/components/ui/Layout';
import { SourceNote } from '@/components/ui/SourceNote';
import { FactList } from '@/components/ui/Text';
import { useTranslation } from '@/components/ui/texts';
import { useFormat } from '@/components/ui/useFormat';
import styles from './Jobs.module.css';

const INDEX_YEAR = '2025';
const GRADIENTS = AI_EXPOSURES.filter((band) => band.startsWith('gradient'));

function Exposure({ job: { aiExposure, iscoGroup } }: { job: Job }): ReactNode {
  const { t } = useTranslation('jobs');
  if (!aiExposure) return <p>{t('ai.none')}</p>;
  const reached = GRADIENTS.indexOf(aiExposure);
  return (
    <>
      <div className={styles.exposure}>
        <strong>{t(`ai.band.${aiExposure}`)}</strong>
        <div aria-hidden>
          {GRADIENTS.map((band, at) => (
            <span key={band} data-reached={at <= reached || undefined} />
          ))}
        </div>
      </div>
      <p>{t('ai.means')}</p>
      <SourceNote sources={[{ name: t('ai.source'), date: INDEX_YEAR }]}>
        {[t('ai.caveat'), iscoGroup && t('ai.group', { group: iscoGroup })].join(' ')}
      </SourceNote>
    </>
  );
}

function Market({ job }: { job: Job }): ReactNode {
  const { t } = useTranslation('jobs');
  const format = useFormat();
  const { payFrom, payTo, demand, marketSource, marketSourceUrl, marketDate } = job;
  if (!marketSource || !(payFrom ?? payTo ?? demand)) return <p>{t('market.none')}</p>;

  const bounds = payFrom === payTo ? 'exactly' : 'range';
  const wording = payFrom && payTo ? bounds : (payFrom && 'from') || (payTo && 'to') || 'unknown';
  const pay = t(`market.${wording}`, { from: format.number(payFrom ?? 0), to: format.number(payTo ?? 0) });
  return (
    <>
      <FactList
        facts={[
          { label: t('market.pay'), value: pay },
          { label: t('market.demand'), value: t(`market.${demand ?? 'unknown'}`) },
        ]}
      />
      <SourceNote sources={[{ name: marketSource, url: marketSourceUrl, date: marketDate }]} />
    </>
  );
}

export function JobOutlook({ job }: { job: Job }): ReactNode {
  const { t } = useTranslation('jobs');
  return (
    <Columns>
      <Section panel title={t('market.title')} icon={Banknote}>
        <Market job={job} />
      </Section>
      <Section panel title={t('ai.title')} icon={Bot}>
        <Exposure job={job} />
      </Section>
    </Columns>
  );
}
