import { Check, Trash2, Undo2 } from 'lucide';
import dynamic from 'next/dynamic';
import { type ReactNode, useState } from 'react';
import { flushSync } from 'react-dom';
import type { MyCourse } from '@shared/training';
import { Unseen } from '@/components/ui/requests/on-demand';
import { Button } from '@/components/ui/Button';
import { Badge } from '@/components/ui/Chip';
import { Row, Stack } from '@/components/ui/Layout';
import { showToast } from '@/components/ui/requests/notices';
import type { Read } from '@/components/ui/requests/useRead';
import { useWrite } from '@/components/ui/requests/useWrite';
import { useTranslation } from '@/components/ui/texts';
import { removeMyCourse, saveMyCourse } from '@/services/training';
import styles from './Training.module.css';
import { CourseCard } from './TrainingCards';

const ConfirmDialog = dynamic(() => import('@/components/ui/ConfirmDialog'), { loading: Unseen });

const TONES = { saved: 'plain', invited: 'amber', enrolled: 'tone', completed: 'success' } as const;

export function MyCourseCard({ mine, on }: { mine: MyCourse; on: Read<MyCourse[]> }): ReactNode {
  const { t } = useTranslation('training');
  const { course, status, progress, completed } = mine;
  const [confirming, setConfirming] = useState(false);
  const shown = completed ? 'completed' : status;
  const isUnderWay = shown === 'enrolled';

  const isThis = (other: MyCourse): boolean => other.course.documentId === course.documentId;
  const toggle = useWrite((cms, done: boolean) => saveMyCourse(cms, course, done), {
    on,
    expect: (before, done) => before.map((other) => (isThis(other) ? { ...other, completed: done } : other)),
  });
  const removal = useWrite(
    async (cms) => {
      await removeMyCourse(cms, course);
      if (isUnderWay) showToast({ text: t('mine.removed') });
    },
    {
      on,
      expect: (before) => before.filter((other) => !isThis(other)),
      // A place that was given up at Coursera cannot be taken back.
      removed: isUnderWay ? undefined : () => t('mine.removed'),
    },
  );

  function remove(): void {
    // An open dialog would pull the focus back to this card, which is going.
    flushSync(() => setConfirming(false));
    void removal.run();
    document.querySelector('main')?.focus({ preventScroll: true });
  }

  return (
    <CourseCard course={course}>
      <Badge tone={TONES[shown]} role="status">
        {t(`mine.status.${shown}`)}
      </Badge>
      {isUnderWay && progress !== null && (
        <>
          <Badge tone="plain">{t('mine.progress', { progress })}</Badge>
          <progress className={styles.progress} max={100} value={progress} aria-hidden />
        </>
      )}
      <Stack className={styles.controls}>
        <Row>
          {status === 'saved' && (
            <Button
              variant="outline"
              size="small"
              icon={completed ? Undo2 : Check}
              onClick={() => toggle.run(!completed)}
            >
              {t(completed ? 'mine.reopen' : 'mine.complete')}
            </Button>
          )}
          <Button
            variant="quiet"
            size="small"
            icon={Trash2}
            aria-label={t('mine.removeNamed', { title: course.title })}
            onClick={isUnderWay ? () => setConfirming(true) : remove}
          >
            {t('mine.remove')}
          </Button>
        </Row>
      </Stack>
      {confirming && (
        <ConfirmDialog
          title={t('mine.removeTitle')}
          confirmLabel={t('mine.remove')}
          onConfirm={remove}
          onClose={() => setConfirming(false)}
        >
          <p>{t('mine.removeEnrolled')}</p>
        </ConfirmDialog>
      )}
    </CourseCard>
  );
}
