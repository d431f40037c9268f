import { Check, X } from 'lucide';
import type { ReactNode } from 'react';
import type { Pupil } from '@shared/classes';
import { Button } from '@/components/ui/Button';
import { Row, Section } from '@/components/ui/Layout';
import type { Read } from '@/components/ui/requests/useRead';
import { isSecondTap, useWrite } from '@/components/ui/requests/useWrite';
import { useTranslation } from '@/components/ui/texts';
import { admitPupils, removePupils } from '@/services/classes';
import { AskFirst } from './AskFirst';
import styles from './Classes.module.css';

/** It is on the projector too, so it shows nothing but names. "All" are those on the screen, not later arrivals. */
export function Waiting({ classId, pupils }: { classId: string; pupils: Read<Pupil[]> }): ReactNode {
  const { t } = useTranslation('classes');
  const waiting = pupils.data
    .filter(({ state }) => state === 'waiting')
    // A newcomer goes last, so that no button moves under her finger.
    .sort((a, b) => String(a.joinedAt).localeCompare(String(b.joinedAt)));
  const admit = useWrite((cms, chosen: Pupil[]) => admitPupils(cms, classId, chosen).then(pupils.show));
  const decline = useWrite((cms, pupil: Pupil) => removePupils(cms, classId, [pupil]).then(pupils.show));
  const admitted = pupils.data.filter(({ state }) => state === 'admitted').length;

  return (
    <Section
      panel
      title={t('waiting.title')}
      action={
        waiting.length > 0 && (
          <Button variant="accent" icon={Check} busy={admit.busy} onClick={() => admit.run(waiting)}>
            {t('waiting.admitAll', { n: waiting.length })}
          </Button>
        )
      }
    >
      <p role="status">{`${t('waitingN', { n: waiting.length })} · ${t('admittedN', { n: admitted })}`}</p>
      <ul className={styles.rows}>
        {waiting.map((pupil) => (
          <li key={pupil.documentId}>
            <bdi className={styles.name}>{pupil.name}</bdi>
            <Row>
              <Button
                variant="outline"
                size="small"
                aria-label={`${t('waiting.admit')}: ${pupil.name}`}
                onClick={() => isSecondTap() || admit.run([pupil])}
              >
                {t('waiting.admit')}
              </Button>
              <Button
                variant="quiet"
                size="small"
                icon={X}
                aria-label={`${t('waiting.decline')}: ${pupil.name}`}
                onClick={() => isSecondTap() || decline.run(pupil)}
              >
                {t('waiting.decline')}
              </Button>
            </Row>
          </li>
        ))}
      </ul>
      {waiting.length > 1 && (
        <Row>
          <AskFirst
            variant="quiet"
            label={t('waiting.declineAll')}
            question={t('waiting.declineAllText')}
            act={(cms) => removePupils(cms, classId, waiting).then(pupils.show)}
          />
        </Row>
      )}
    </Section>
  );
}
