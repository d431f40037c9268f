import { Fragment, type ReactNode } from 'react';
import type { Job } from '@shared/jobs';
import { SmallPrint } from '@/components/ui/Layout';
import { useTranslation } from '@/components/ui/texts';
import styles from './Jobs.module.css';

const SOURCE_SITES = { onet: 'https://www.onetcenter.org/database.html', esco: 'https://esco.ec.europa.eu' };

/** A code broken at its hyphen would read backwards in an Arabic line. */
function Codes({ codes }: { codes: string[] }): ReactNode {
  return codes.map((code, index) => (
    <Fragment key={code}>
      {index > 0 && ' · '}
      <bdi dir="ltr" className={styles.code}>
        {code}
      </bdi>
    </Fragment>
  ));
}

/** Says where a profession's text and figures come from, and which of its facts are estimates. */
export function JobCredit({ job }: { job: Job }): ReactNode {
  const { t } = useTranslation('jobs');
  const { source, sourceRelease, figuresFrom } = job;
  const codes = [job.onetCode && `O*NET ${job.onetCode}`, job.escoCode && `ESCO ${job.escoCode}`].flatMap(
    (code) => code ?? [],
  );
  const hasFigures = job.code && (job.interests ?? job.jobZone);

  return (
    <SmallPrint>
      {codes.length > 0 && (
        <span>
          {t('credit.code')} <Codes codes={codes} />.{' '}
        </span>
      )}
      {source !== 'darbi' && (
        <span key={sourceRelease}>
          {t('credit.source')} <a href={SOURCE_SITES[source]}>{t(`credit.${source}`)}</a>
          {sourceRelease && t('credit.release', { release: sourceRelease })}. {t('credit.adapted')}{' '}
        </span>
      )}
      {source === 'esco' && job.onetCode && <>{t('credit.alsoOnet')} </>}
      {hasFigures && source !== 'onet' && (
        <span>
          {t('credit.figures')} <a href={SOURCE_SITES.onet}>{t('credit.onet')}</a>.{' '}
        </span>
      )}
      {hasFigures && figuresFrom.length > 0 && (
        <span>
          {t(source === 'darbi' ? 'credit.borrowed' : 'credit.crosswalk')} <Codes codes={figuresFrom} />.
        </span>
      )}
    </SmallPrint>
  );
}
