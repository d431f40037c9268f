import { Columns2, SearchX } from 'lucide';
import dynamic from 'next/dynamic';
import type { ReactNode } from 'react';
import type { WorkEnvironment } from '@shared/interests';
import { ALL_LEVELS, type JobMatch, type JobMatches } from '@shared/jobs';
import { COMPARED_JOBS } from '@shared/limits';
import { CardGrid } from '@/components/catalogue/EntryCard';
import { ReferenceChips } from '@/components/catalogue/ReferenceChips';
import { EnvironmentBadge } from '@/components/catalogue/interests/environments';
import { JobCard } from '@/components/catalogue/JobCard';
import { StartNote } from '@/components/features/pupil-record/StartNote';
import { useTranslation } from '@/components/ui/texts';
import { useFormat } from '@/components/ui/useFormat';
import { ButtonLink } from '@/components/ui/Button';
import { Badge, ChipLink } from '@/components/ui/Chip';
import { EmptyState } from '@/components/ui/EmptyState';
import { Row, Section, SmallPrint } from '@/components/ui/Layout';
import { Pagination } from '@/components/ui/Pagination';
import { Unseen } from '@/components/ui/requests/on-demand';
import { paths } from '@/services/paths';
import { withQuery } from '@/services/query';
import type { Result } from '@/services/server/load-result';
import styles from './Result.module.css';

const KeepLevel = dynamic(() => import('./KeepLevel'), { loading: Unseen });

const FIT_TONES = { best: 'success', great: 'amber', good: 'plain' } as const;
const COMPARED_MATCHES = 3;

function MatchCard({ match, environments }: { match: JobMatch; environments: WorkEnvironment[] }): ReactNode {
  const { t } = useTranslation('results');
  const format = useFormat();
  const enjoyed = match.sharedEnvironments
    .slice(0, 2)
    .flatMap((code) => environments.find((environment) => environment.code === code)?.summary || []);
  return (
    <JobCard
      job={match}
      kicker={t(match.tied ? 'rankTied' : 'rank', { rank: match.rank })}
      summary={
        <>
          <p className={styles.matchSummary} lang={match.lang} dir="auto">
            {match.summary}
          </p>
          <p className={styles.reason}>
            <strong>{t('why')}</strong>{' '}
            <span>
              {enjoyed.length > 0
                ? t('because', { enjoyed: enjoyed.join(t('separator')) })
                : t('becauseOverall')}
            </span>
          </p>
        </>
      }
    >
      <Badge tone={FIT_TONES[match.fit]}>
        {`${t(`fit.${match.fit}`)} · ${format.number(match.correlation, 2)}`}
      </Badge>
      {match.sharedEnvironments.map((code) => (
        <EnvironmentBadge key={code} code={code} />
      ))}
    </JobCard>
  );
}

interface MatchesProps extends Pick<
  Result,
  'preparation' | 'environments' | 'start' | 'isAtStart' | 'hasRecord'
> {
  path: string;
  matches: JobMatches;
}

export function Matches({
  path,
  matches: { data, meta },
  preparation,
  environments,
  start,
  isAtStart,
  hasRecord,
}: MatchesProps): ReactNode {
  const { t } = useTranslation('results');
  const hrefOf = (levels: string[], page = 1): string =>
    `${withQuery(path, { preparation: levels, page })}#matches`;
  const everyLevel = start ? [ALL_LEVELS] : [];
  const shown = preparation.length > 0 || isAtStart ? preparation : everyLevel;
  const chosen = preparation.length === 1 ? Number(preparation[0]) : null;

  return (
    <Section id="matches" title={t('matches')} intro={t('matchesIntro')}>
      {start && isAtStart && <StartNote start={start} />}
      <Row role="group" aria-label={t('byPreparation')} className="screen-only">
        {start && (
          <ChipLink href={hrefOf([])} aria-current={isAtStart}>
            {t('atStart')}
          </ChipLink>
        )}
        <ChipLink href={hrefOf(everyLevel)} aria-current={!isAtStart && preparation.length === 0}>
          {t('anyPreparation')}
        </ChipLink>
        {meta.preparation.map(({ level, count }) => (
          <ChipLink
            key={level}
            href={hrefOf([String(level)])}
            aria-current={preparation.includes(String(level))}
          >
            {t(`common:preparation.${level}`)} ({count})
          </ChipLink>
        ))}
      </Row>
      {chosen !== null && hasRecord !== null && (
        <KeepLevel level={chosen} start={start} hasRecord={hasRecord} />
      )}
      {data.length === 0 ? (
        <EmptyState heading="h3" icon={SearchX} title={t('noMatches')} text={t('noMatchesText')} />
      ) : (
        <CardGrid single>
          {data.map((match) => (
            <MatchCard key={match.slug} match={match} environments={environments} />
          ))}
        </CardGrid>
      )}
      <Pagination {...meta.pagination} hrefOf={(page) => hrefOf(shown, page)} />
      {data.length >= COMPARED_JOBS.min && (
        <Row className="screen-only">
          <ButtonLink
            href={paths.comparison(data.slice(0, COMPARED_MATCHES).map(({ slug }) => slug))}
            variant="accent"
            icon={Columns2}
          >
            {t('compareTop')}
          </ButtonLink>
        </Row>
      )}
      {meta.sectors.length > 0 && (
        <>
          <h3>{t('sectors')}</h3>
          <ReferenceChips references={meta.sectors} hrefOf={(sector) => withQuery(paths.jobs, { sector })} />
        </>
      )}
      <SmallPrint>
        {t('method')} {t('common:onetCredit')}
      </SmallPrint>
    </Section>
  );
}
