import type { ReactNode } from 'react';
import { type EnvironmentCode, ENVIRONMENTS, type InterestProfile } from '@shared/interests';
import { useTranslation } from '@/components/ui/texts';
import styles from './Interests.module.css';

interface InterestBarsProps {
  shares: InterestProfile;
  scoreOf: (code: EnvironmentCode) => string;
  /** Keeps the hexagon's order, for comparing side by side. Otherwise the strongest comes first. */
  fixedOrder?: boolean;
}

export function InterestBars({ shares, scoreOf, fixedOrder }: InterestBarsProps): ReactNode {
  const { t } = useTranslation();
  const codes = fixedOrder ? ENVIRONMENTS : [...ENVIRONMENTS].sort((a, b) => shares[b] - shares[a]);
  return (
    <ul className={styles.bars}>
      {codes.map((code) => (
        <li key={code} data-environment={code}>
          <span>{t(`environment.${code}`)}</span>
          <span className={styles.track}>
            <span style={{ inlineSize: `${Math.round(shares[code] * 100)}%` }} />
          </span>
          <span className={styles.score}>{scoreOf(code)}</span>
        </li>
      ))}
    </ul>
  );
}
