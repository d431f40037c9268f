import { Compass, ListOrdered, type IconNode, NotebookPen, Route } from 'lucide';
import type { ReactNode } from 'react';
import type { SharedView as View } from '@shared/sharing';
import { Hexagon } from '@/components/catalogue/interests/Hexagon';
import { MarkList } from '@/components/features/pupil-record/MarkList';
import { ResultSummary } from '@/components/features/results/ResultSummary';
import { Icon } from '@/components/ui/Icon';
import { Panel, SmallPrint } from '@/components/ui/Layout';
import { useTranslation } from '@/components/ui/texts';
import { SharedChoices } from './SharedChoices';
import { SharedGoals } from './SharedGoals';
import { SharedCareerPlans } from './SharedCareerPlans';
import styles from './Sharing.module.css';

interface SharedPanelProps {
  title: string;
  icon: IconNode;
  /** Null when the person does not share it. */
  items: unknown[] | null;
  children: ReactNode;
}

export function SharedPanel({ title, icon, items, children }: SharedPanelProps): ReactNode {
  const { t } = useTranslation('sharing');
  return (
    <Panel>
      <h3 className={styles.heading}>
        <Icon of={icon} size={20} />
        <span>{title}</span>
      </h3>
      {items?.length ? children : <SmallPrint>{t(items ? 'nothingYet' : 'notShared')}</SmallPrint>}
    </Panel>
  );
}

interface SharedViewProps {
  /** A part that is null is said not to be shared. One that is left out is not drawn. */
  view: Partial<View>;
  /** More panels. */
  children?: ReactNode;
}

/** Draws what `sharedViewOf` gives, under a heading of level 2. Its page needs the `sharing` namespace. */
export function SharedView({
  view: { results, marks, admissionList, careerPlan },
  children,
}: SharedViewProps): ReactNode {
  const { t } = useTranslation('sharing');
  const interests = results?.find((result) => result.interests)?.interests;
  return (
    <div className={styles.parts}>
      {results !== undefined && (
        <SharedPanel title={t('results')} icon={Compass} items={results}>
          {interests && (
            <div className={styles.chart}>
              <Hexagon shares={interests.profile} label={t('chart')} />
            </div>
          )}
          {results?.map((result) => (
            <ResultSummary key={result.documentId} result={result} isLinked={false} />
          ))}
        </SharedPanel>
      )}
      {marks !== undefined && (
        <SharedPanel
          title={t('marks')}
          icon={NotebookPen}
          items={
            marks &&
            [marks.grade, marks.average, ...marks.subjects, ...marks.wanted].filter((said) => said !== null)
          }
        >
          {marks && <MarkList {...marks} />}
          {marks && <SharedGoals goals={marks.wanted} />}
        </SharedPanel>
      )}
      {admissionList !== undefined && (
        <SharedPanel title={t('admissionList')} icon={ListOrdered} items={admissionList}>
          <SharedChoices choices={admissionList ?? []} />
        </SharedPanel>
      )}
      {careerPlan !== undefined && (
        <SharedPanel title={t('careerPlan')} icon={Route} items={careerPlan}>
          <SharedCareerPlans plans={careerPlan ?? []} />
        </SharedPanel>
      )}
      {children}
    </div>
  );
}
