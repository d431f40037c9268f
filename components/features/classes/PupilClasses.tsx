import { DoorOpen, Eye, KeyRound, ShieldCheck, UsersRound } from 'lucide';
import type { ReactNode } from 'react';
import type { Membership, MyClasses } from '@shared/classes';
import type { StaffLook } from '@shared/staff-looks';
import { ButtonLink } from '@/components/ui/Button';
import { EmptyState } from '@/components/ui/EmptyState';
import { useViewer } from '@/components/ui/frame';
import { Row, Section } from '@/components/ui/Layout';
import { Notice } from '@/components/ui/Notice';
import type { Read } from '@/components/ui/requests/useRead';
import { useTranslation } from '@/components/ui/texts';
import { useFormat } from '@/components/ui/useFormat';
import { leaveClass } from '@/services/classes';
import { paths } from '@/services/paths';
import { AskFirst } from './AskFirst';
import { ClassBadges } from './ClassBadges';
import styles from './Classes.module.css';
import { useKeptFresh } from './reads';
import { WhatIsSeen } from './WhatIsSeen';

/** A whole school may be waiting at once. */
const WAITING_MS = 10_000;

interface Props {
  mine: Read<MyClasses>;
  /** Then those are the next step. */
  hasTasks: boolean;
}

function OwnClass({ membership, mine, hasTasks }: Props & { membership: Membership }): ReactNode {
  const { t } = useTranslation('classes');
  const format = useFormat();
  const isLocked = useViewer()?.lockedAt;
  const { documentId, name, schoolName, state, counsellors } = membership;
  const { scaleSuits, scaleTaken } = mine.data;
  return (
    <Section panel title={name} intro={schoolName} icon={UsersRound}>
      <ClassBadges of={membership} />
      <Notice role="status" tone={state === 'admitted' ? 'success' : 'info'}>
        <p>{t(`mine.${state}`)}</p>
      </Notice>
      {counsellors.length > 0 && <p>{t('counsellors', { names: format.list(counsellors) })}</p>}
      <Row>
        {scaleSuits && !hasTasks && (
          <ButtonLink href={scaleTaken ? paths.personalHome : paths.careerTest} variant="accent">
            {t(scaleTaken ? 'mine.nextSteps' : 'mine.start')}
          </ButtonLink>
        )}
        {!isLocked && (
          <AskFirst
            variant="quiet"
            icon={DoorOpen}
            label={t('mine.leave')}
            question={t('mine.leaveText')}
            act={(cms) => leaveClass(cms, documentId).then(mine.show)}
          />
        )}
      </Row>
    </Section>
  );
}

function Looks({ looks }: { looks: StaffLook[] }): ReactNode {
  const { t } = useTranslation('classes');
  const format = useFormat();
  return (
    <Section panel title={t('looks.title')} icon={Eye}>
      {looks.length === 0 ? (
        <p>{t('looks.none')}</p>
      ) : (
        <ul className={styles.rows}>
          {looks.map(({ staffName, subject, lookedAt }, index) => (
            <li key={index}>
              <span>
                <bdi className={styles.name}>{staffName}</bdi>
                <span>{`: ${t(`common:classLooks.${subject}`)}`}</span>
                <small>{`${format.date(lookedAt)} · ${format.time(lookedAt)} (${format.zone()})`}</small>
              </span>
            </li>
          ))}
        </ul>
      )}
    </Section>
  );
}

export function PupilClasses({ mine, hasTasks }: Props): ReactNode {
  const { t } = useTranslation('classes');
  const viewer = useViewer();
  const { memberships, looks } = mine.data;
  useKeptFresh(
    mine,
    memberships.some(({ state }) => state === 'waiting'),
    WAITING_MS,
  );

  return (
    <>
      {memberships.length === 0 && (
        <EmptyState icon={UsersRound} title={t('mine.none')} text={t('mine.noneText')} />
      )}
      {memberships.map((membership) => (
        <OwnClass key={membership.documentId} membership={membership} mine={mine} hasTasks={hasTasks} />
      ))}
      <Row>
        <ButtonLink href={paths.joinClass()} variant="outline">
          {t('join.title')}
        </ButtonLink>
        {viewer?.signInName && (
          <ButtonLink href={paths.mySignIn} variant="outline" icon={KeyRound}>
            {t(viewer.lockedAt ? 'mine.unlock' : 'common:account.mySignIn')}
          </ButtonLink>
        )}
      </Row>
      {memberships.length > 0 && (
        <Section panel title={t('promise.title')} icon={ShieldCheck}>
          <WhatIsSeen />
        </Section>
      )}
      {memberships.length + looks.length > 0 && <Looks looks={looks} />}
    </>
  );
}
