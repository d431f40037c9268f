import { Flame, Gauge, Handshake, type IconNode, Puzzle } from 'lucide';
import type { ReactNode } from 'react';
import { type Attempt, type DimensionScore, GENERAL, type Level, TRAITS } from '@shared/scales';
import { ButtonLink } from '@/components/ui/Button';
import { Row, Section } from '@/components/ui/Layout';
import { inLanguage } from '@/components/ui/locale';
import { BulletList } from '@/components/ui/Text';
import { useTranslation } from '@/components/ui/texts';
import { paths } from '@/services/paths';
import { ComparedWith } from './ComparedWith';
import styles from './Result.module.css';

const ICONS: Record<string, IconNode> = {
  general: Gauge,
  motivation: Flame,
  competence: Puzzle,
  responsibility: Handshake,
};

const ARC = 'M14 104a86 86 0 0 1 172 0';

function Dial({ level, caption }: { level: number; caption: string }): ReactNode {
  return (
    <svg viewBox="0 0 200 118" className={styles.dial} aria-hidden>
      <g className={styles.arcs}>
        <path d={ARC} stroke="var(--sand-deep)" />
        <path d={ARC} stroke="var(--teal)" pathLength={99} strokeDasharray={`${level} 200`} />
      </g>
      <text x="100" y="84" fontSize="38" fontWeight="700">
        {level}
      </text>
      <text x="100" y="108" fontSize="11">
        {caption}
      </text>
    </svg>
  );
}

function Trait({
  name,
  score,
  level: { level, percentile, band },
}: {
  name: string;
  score: DimensionScore;
  level: Level;
}): ReactNode {
  const { t } = useTranslation('results');
  return (
    <Section panel title={t(`trait.${name}`)} icon={ICONS[name]}>
      <div className={name === GENERAL ? styles.overall : styles.trait}>
        <Dial level={level} caption={t(percentile === null ? 'dial.share' : 'dial.percentile')} />
        <div className={styles.trait}>
          {band && <h3 {...inLanguage(band.lang)}>{band.title}</h3>}
          <p className={styles.reason}>
            {`${t('score', { ...score })} ${percentile === null ? t('share', { level }) : t('percentile', { percentile })}`}
          </p>
          {band && (
            <>
              <p {...inLanguage(band.lang)}>{band.description}</p>
              {band.steps.length > 0 && <h4>{t('tryNext')}</h4>}
              <BulletList items={band.steps} lang={band.lang} />
            </>
          )}
        </div>
      </div>
    </Section>
  );
}

export function TraitsResult({ attempt: { scores, levels, comparedWith } }: { attempt: Attempt }): ReactNode {
  const { t } = useTranslation('results');
  const trait = (name: string): ReactNode =>
    scores[name] &&
    levels[name] && <Trait key={name} name={name} score={scores[name]} level={levels[name]} />;
  return (
    <>
      <ComparedWith group={comparedWith} />
      {trait(GENERAL)}
      <div className={styles.environments}>{TRAITS.map(trait)}</div>
      <Row className="screen-only">
        <ButtonLink href={paths.careerTest} variant="accent">
          {t('findProfessions')}
        </ButtonLink>
      </Row>
    </>
  );
}
