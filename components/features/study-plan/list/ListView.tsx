import { CircleCheck, ListOrdered, TriangleAlert, WandSparkles } from 'lucide';
import type { ReactNode } from 'react';
import { isReserved } from '@shared/applicant';
import { cutOffOf, SAFE_LEAD } from '@shared/list-warnings';
import { comparedAs, MAX_COMPARED } from '@shared/programme-comparison';
import { PLAN_LIMITS } from '@shared/study-plan';
import { RehearsalNotice } from '@/components/features/studies/RehearsalNotice';
import { ButtonLink } from '@/components/ui/Button';
import { Badge } from '@/components/ui/Chip';
import { EmptyState } from '@/components/ui/EmptyState';
import { useFrame } from '@/components/ui/frame';
import { Icon } from '@/components/ui/Icon';
import { Row, SmallPrint } from '@/components/ui/Layout';
import { Link } from '@/components/ui/Link';
import { Notice } from '@/components/ui/Notice';
import { Pending } from '@/components/ui/Pending';
import { SourceNote } from '@/components/ui/SourceNote';
import { useTranslation } from '@/components/ui/texts';
import { paths } from '@/services/paths';
import { Choices } from './Choices';
import styles from './List.module.css';
import { offeredAmong } from './list-text';
import type { ListEditor } from './useListEditor';
import { useRehearsal } from './useRehearsal';
import type { Review } from './useReview';
import { ViewLink } from './views';
import { Warnings } from './Warnings';

function CutOffs({ review }: { review: Review }): ReactNode {
  const { t } = useTranslation('list');
  const programmes = offeredAmong(review.lines);
  const known = programmes.filter((programme) => cutOffOf(programme) !== null);
  if (known.length === 0) return <SmallPrint>{t('cutOffs.unknown')}</SmallPrint>;
  const sources = [...new Set(known.map(({ cutOffSource }) => cutOffSource))].map((name) => ({ name }));
  const rest = known.length < programmes.length ? ` ${t('cutOffs.others')}` : '';
  return <SourceNote sources={sources}>{t('cutOffs.known', { lead: SAFE_LEAD }) + rest}</SourceNote>;
}

function SaveToAccount({ review }: { review: Review }): ReactNode {
  const { t } = useTranslation('list');
  return (
    <Notice className="screen-only">
      <p>{t('visitor.text')}</p>
      {offeredAmong(review.lines).some(isReserved) && <p>{t('visitor.reserved')}</p>}
      <Row>
        <ButtonLink href={paths.signIn(paths.savedPlan)} variant="accent" size="small">
          {t('visitor.save')}
        </ButtonLink>
      </Row>
    </Notice>
  );
}

interface ListViewProps {
  review: Review;
  editor: ListEditor;
  focusTop: () => void;
}

export function ListView({ review, editor, focusTop }: ListViewProps): ReactNode {
  const { t } = useTranslation('list');
  const { viewer, isCopy } = useFrame();
  const { lines, warnings, isLoaded, isAssessed, error } = review;
  const programmes = offeredAmong(lines);
  const past = useRehearsal(programmes);
  if (lines.length === 0)
    return (
      <EmptyState icon={ListOrdered} heading="h3" title={t('empty.title')} text={t('empty.text')}>
        <ViewLink view="draft" variant="accent" icon={WandSparkles}>
          {t('empty.draft')}
        </ViewLink>
        <ViewLink view="browse" variant="quiet">
          {t('empty.browse')}
        </ViewLink>
      </EmptyState>
    );

  const lacksMarks = !isAssessed || programmes.every(({ assessment }) => !assessment?.score);
  return (
    <>
      <p>{t('rule')}</p>
      <p className={styles.state}>
        <span>{t('count', { total: lines.length, most: PLAN_LIMITS.shortlist })}</span>
        {past && <Badge tone="amber">{t('rehearsal')}</Badge>}
        {warnings.length > 0 && (
          <a href="#warnings">
            <Icon of={TriangleAlert} size={18} />
            <span>{t('list-state:warnings', { count: warnings.length })}</span>
          </a>
        )}
        {warnings.length === 0 && isLoaded && isAssessed && (
          <span data-clear>
            <Icon of={CircleCheck} size={18} />
            <span>{t('list-state:clear')}</span>
          </span>
        )}
      </p>
      {Boolean(error) &&
        (isCopy ? (
          <SmallPrint>{t('offline:list.scores')}</SmallPrint>
        ) : (
          <Pending error={error} onRetry={review.retry} />
        ))}
      {isLoaded && lacksMarks && (
        <SmallPrint className="screen-only">
          <Link href={paths.studyPlan}>{t('noScores')}</Link>
        </SmallPrint>
      )}
      <Choices lines={lines} average={review.average} editor={editor} />
      {programmes.length > 1 && (
        <Row className="screen-only">
          <ButtonLink
            href={paths.compareProgrammes(programmes.slice(0, MAX_COMPARED).map(comparedAs))}
            variant="quiet"
            size="small"
          >
            {t('compareFirst')}
          </ButtonLink>
        </Row>
      )}
      <Warnings review={review} editor={editor} focusTop={focusTop} />
      <RehearsalNotice programmes={programmes} />
      <CutOffs review={review} />
      {!viewer && <SaveToAccount review={review} />}
    </>
  );
}
