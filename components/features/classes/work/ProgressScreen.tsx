import clsx from 'clsx';
import type { ReactNode } from 'react';
import { isScaleTask, PROJECTED_GROUP, type Projection } from '@shared/class-work';
import { InterestBars } from '@/components/catalogue/interests/InterestBars';
import { ButtonLink } from '@/components/ui/Button';
import { Section } from '@/components/ui/Layout';
import { PageHead } from '@/components/ui/PageHead';
import { useRead } from '@/components/ui/requests/useRead';
import { useTranslation } from '@/components/ui/texts';
import { getProjection } from '@/services/class-work';
import { paths } from '@/services/paths';
import type { ClassProps } from '@/services/server/load-class';
import classStyles from '../Classes.module.css';
import { useKeptFresh } from '../reads';
import { EndLesson } from './EndLesson';
import { StateTally } from './States';
import styles from './Work.module.css';

const WALL_MS = 5000;

export function ProgressScreen({
  schoolClass: { documentId, name },
  projection: initial,
}: ClassProps & { projection: Projection }): ReactNode {
  const { t } = useTranslation('class-work');
  const projection = useRead(['class-projection', documentId], (cms) => getProjection(cms, documentId), {
    initial,
  });
  useKeptFresh(projection, true, WALL_MS);
  const { tasks, interests } = projection.data;
  const title = t('wall.title', { name });
  const midScale = tasks.reduce(
    (sum, { task, counts }) => sum + (isScaleTask(task) ? counts.working + counts.stuck : 0),
    0,
  );
  return (
    <div className={clsx(classStyles.projector, styles.wall)}>
      <PageHead title={title} unlisted />
      <header>
        <h1>{title}</h1>
        <ButtonLink href={paths.schoolClass(documentId, 'work')} variant="outline" size="small">
          {t('classes:projector.back')}
        </ButtonLink>
      </header>
      {tasks.map(({ task, counts }) => (
        <Section key={task} panel title={t(`task.${task}`)}>
          <StateTally counts={counts} />
        </Section>
      ))}
      <Section
        panel
        title={t('wall.interests')}
        intro={t(interests ? 'wall.rounded' : 'wall.tooFew', PROJECTED_GROUP)}
      >
        {interests && (
          <InterestBars shares={interests} scoreOf={(code) => `${Math.round(interests[code] * 100)}%`} />
        )}
      </Section>
      <EndLesson classId={documentId} midScale={midScale} />
    </div>
  );
}
