import { Sparkles } from 'lucide';
import { createContext, memo, type ReactNode, use, useMemo } from 'react';
import type { Assessment, PlanProgramme } from '@shared/study-plan';
import { ProgrammeCard } from '@/components/features/studies/StudyCards';
import { useStudyWording } from '@/components/features/studies/wording';
import { Badge } from '@/components/ui/Chip';
import { Icon } from '@/components/ui/Icon';
import { SmallPrint } from '@/components/ui/Layout';
import { Link } from '@/components/ui/Link';
import { inLanguage } from '@/components/ui/locale';
import { useTranslation } from '@/components/ui/texts';
import { paths } from '@/services/paths';
import { Conditions } from './Conditions';
import styles from './Results.module.css';
import { sameData } from './same-data';
import { Score } from './Score';
import { ShortlistButton } from './ShortlistButton';

export const STANDING_TONES = { open: 'success', check: 'plain', nearly: 'amber', closed: 'danger' } as const;

const JOBS_SHOWN = 4;

interface Judged {
  assessment?: Assessment;
  average?: number | null;
}

/** All that a mark changes in a card. It goes past the rest, which is then not drawn again. */
const JudgedContext = createContext<Judged>({});

function Verdict({ programme, ties }: { programme: PlanProgramme; ties: string }): ReactNode {
  const { t } = useTranslation('plan');
  const { assessment, average } = use(JudgedContext);
  return (
    <>
      {assessment?.standing === 'check' && (
        <div className={styles.doubts}>
          <strong>{t('doubt.title')}</strong>
          {assessment.toCheck.map((doubt) => (
            <p key={doubt}>{t(`doubt.${doubt}`)}</p>
          ))}
        </div>
      )}
      <Conditions programme={programme} assessment={assessment} average={average} />
      <Score programme={programme} score={assessment?.score} />
      {assessment?.score && ties && <SmallPrint>{ties}</SmallPrint>}
    </>
  );
}

interface CardProps {
  programme: PlanProgramme;
  standing?: Assessment['standing'];
  /** The documentIds on the viewer's list. */
  shortlisted: string[];
}

const Card = memo(function Card({ programme, standing, shortlisted }: CardProps): ReactNode {
  const { t } = useTranslation(['plan', 'studies']);
  const wording = useStudyWording();
  const { jobs, code, where, track } = programme;
  const details = (
    <div className={styles.details}>
      <Verdict programme={programme} ties={wording.conditions(programme).tieBreakSubjects} />
      {jobs.length > 0 && (
        <p className={styles.jobs}>
          <span>{t('leadsTo')}</span>
          {jobs.slice(0, JOBS_SHOWN).map(({ slug, title, lang, fit }) => (
            <Link key={slug} href={paths.job(slug)} {...inLanguage(lang)}>
              {(fit === 'best' || fit === 'great') && (
                <Icon of={Sparkles} size={14} role="img" aria-label={t('suitsYou')} />
              )}
              <span>{title}</span>
            </Link>
          ))}
        </p>
      )}
    </div>
  );

  return (
    <ProgrammeCard
      programme={programme}
      picture={null}
      summary={details}
      kicker={[code, where].filter(Boolean).join(' · ')}
    >
      {standing && <Badge tone={STANDING_TONES[standing]}>{t(`standing.${standing}`)}</Badge>}
      {track && <Badge tone="plain">{t(`studies:option.track.${track}`)}</Badge>}
      <div className={`${styles.actions} screen-only`}>
        <ShortlistButton programme={programme} shortlisted={shortlisted} />
      </div>
    </ProgrammeCard>
  );
}, sameData);

interface PlanCardProps extends Pick<CardProps, 'shortlisted'>, Pick<Judged, 'average'> {
  programme: PlanProgramme & Pick<Judged, 'assessment'>;
}

export function PlanCard({
  programme: { assessment, ...programme },
  average,
  shortlisted,
}: PlanCardProps): ReactNode {
  const judged = useMemo(() => ({ assessment, average }), [assessment, average]);
  return (
    <JudgedContext value={judged}>
      <Card programme={programme} standing={assessment?.standing} shortlisted={shortlisted} />
    </JudgedContext>
  );
}
