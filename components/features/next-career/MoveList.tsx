import type { TFunction } from 'i18next';
import { ArrowRight, Check, Heart, Plus, Route } from 'lucide';
import type { ReactNode } from 'react';
import { EFFORTS, type Move, type Moves, type SkillLevel } from '@shared/next-career';
import { CardGrid, EntryCard } from '@/components/catalogue/EntryCard';
import { sectorIcon } from '@/components/catalogue/sector-icons';
import { Badge, ChipLink } from '@/components/ui/Chip';
import { EmptyState } from '@/components/ui/EmptyState';
import { Icon } from '@/components/ui/Icon';
import { Row, Section } from '@/components/ui/Layout';
import { Link } from '@/components/ui/Link';
import { Pagination } from '@/components/ui/Pagination';
import { useTranslation } from '@/components/ui/texts';
import { gapsPath, movesPath, type MovesView } from '@/services/next-career';
import { paths } from '@/services/paths';
import { withQuery } from '@/services/query';
import { EffortBadge } from './EffortBadge';
import { BarsLegend, LevelBars } from './LevelBars';
import styles from './NextCareer.module.css';

const SKILLS_SHOWN = 3;
const GROUPS = {
  shared: { icon: Check, empty: 'nothingShared' },
  missing: { icon: Plus, empty: 'nothingMissing' },
};

function SkillGroup({
  name,
  skills,
  t,
}: {
  name: keyof typeof GROUPS;
  skills: SkillLevel[];
  t: TFunction;
}): ReactNode {
  const { icon, empty } = GROUPS[name];
  if (skills.length === 0) return <p className={styles.quiet}>{t(`moves.${empty}`)}</p>;
  return (
    <div>
      <p className={styles.group}>
        <Icon of={icon} size={15} />
        <span>{t(`moves.${name}`)}</span>
      </p>
      <ul className={styles.skills}>
        {skills.slice(0, SKILLS_SHOWN).map((skill) => (
          <li key={skill.key}>
            <span>{skill.name}</span>
            <LevelBars skill={skill} t={t} />
          </li>
        ))}
      </ul>
    </div>
  );
}

function MoveCard({ move, view, t }: { move: Move; view: MovesView; t: TFunction }): ReactNode {
  const { job, effort, reason, fit } = move;
  return (
    <EntryCard
      entry={job}
      href={gapsPath({ ...view, to: job.slug, levels: [] })}
      icon={sectorIcon(job.sectors[0]?.slug)}
      kicker={job.sectors[0]?.title}
      environment={job.environments[0]}
      summary={
        <>
          <Row>
            <EffortBadge effort={effort} t={t} />
            {(fit === 'best' || fit === 'great') && (
              <Badge>
                <Icon of={Heart} size={14} />
                <span>{t('moves.suits')}</span>
              </Badge>
            )}
          </Row>
          <p className={styles.quiet}>{t(`reason.${reason}`)}</p>
          <SkillGroup name="shared" skills={move.shared} t={t} />
          <SkillGroup name="missing" skills={move.missing} t={t} />
          {move.isBorrowed && <p className={styles.quiet}>{t('moves.borrowed')}</p>}
        </>
      }
    >
      <p className={styles.onward} aria-hidden>
        <span>{t('moves.open')}</span>
        <Icon of={ArrowRight} size={16} className="mirrored" />
      </p>
    </EntryCard>
  );
}

export function MoveList({ moves: { data, meta }, view }: { moves: Moves; view: MovesView }): ReactNode {
  const { t } = useTranslation('next-career');
  const all = EFFORTS.reduce((sum, effort) => sum + meta.counts[effort], 0);
  return (
    <Section title={t('moves.title')}>
      <p className={styles.quiet}>
        <span>{t(meta.usesInterests ? 'moves.withInterests' : 'moves.noInterests')}</span>{' '}
        {!meta.usesInterests && (
          <Link href={withQuery(paths.careerTest, { for: 'adult' })}>{t('moves.takeScale')}</Link>
        )}
      </p>
      <nav aria-label={t('moves.filter')}>
        <Row>
          {[undefined, ...EFFORTS].map((effort) => (
            <ChipLink
              key={effort ?? ''}
              href={movesPath({ ...view, effort, page: 1 })}
              aria-current={effort === view.effort || undefined}
              scroll={false}
            >
              {`${effort ? t(`effort.${effort}`) : t('moves.all')} (${effort ? meta.counts[effort] : all})`}
            </ChipLink>
          ))}
        </Row>
      </nav>
      {data.length === 0 ? (
        <EmptyState icon={Route} heading="h3" title={t('moves.none')} text={t('moves.noneText')} />
      ) : (
        <>
          <BarsLegend t={t} />
          <CardGrid>
            {data.map((move) => (
              <MoveCard key={move.job.slug} move={move} view={view} t={t} />
            ))}
          </CardGrid>
        </>
      )}
      <Pagination {...meta.pagination} hrefOf={(page) => movesPath({ ...view, page })} />
      {meta.stepsDown > 0 && (
        <p>
          <Link href={movesPath({ ...view, lower: !view.lower, page: 1 })}>
            {t(view.lower ? 'moves.notLower' : 'moves.lower')}
          </Link>
        </p>
      )}
    </Section>
  );
}
