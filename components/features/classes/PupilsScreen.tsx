import { UserRoundPlus, UsersRound } from 'lucide';
import { type ReactNode, useState } from 'react';
import type { Pupil } from '@shared/classes';
import { Button, ButtonLink } from '@/components/ui/Button';
import { Badge } from '@/components/ui/Chip';
import { EmptyState } from '@/components/ui/EmptyState';
import { Row, Section } from '@/components/ui/Layout';
import { Link } from '@/components/ui/Link';
import { Notice } from '@/components/ui/Notice';
import { useTranslation } from '@/components/ui/texts';
import { useFormat } from '@/components/ui/useFormat';
import { paths } from '@/services/paths';
import type { RosterProps } from '@/services/server/load-class';
import { ChosenActions } from './ChosenActions';
import styles from './Classes.module.css';
import { ClassPage } from './ClassPage';
import { PaperButton } from './PaperButton';
import { useKeptFresh, usePupils } from './reads';
import { ResetDialog } from './ResetDialog';
import { Waiting } from './Waiting';

export function PupilsScreen({ schoolClass, pupils: initial }: RosterProps): ReactNode {
  const { t } = useTranslation('classes');
  const format = useFormat();
  const { documentId: classId, joinCode, guardiansTold } = schoolClass;
  const pupils = usePupils(schoolClass, initial);
  useKeptFresh(pupils, joinCode !== null);
  const [ticked, setTicked] = useState<string[]>([]);
  const [resetting, setResetting] = useState<Pupil>();
  const listed = pupils.data.filter(({ state }) => state !== 'waiting');
  const chosen = listed.filter(({ documentId }) => ticked.includes(documentId));

  function story({ state, cardUntil, joinedAt, byCard }: Pupil): string {
    if (state === 'invited')
      return cardUntil ? t('pupils.cardUntil', { date: format.date(cardUntil) }) : t('pupils.noCard');
    const when = joinedAt && { date: format.date(joinedAt), time: format.time(joinedAt) };
    return t(byCard ? 'pupils.cardUsed' : 'pupils.joined', { ...when });
  }

  const tick = (id: string, on: boolean): void =>
    setTicked(on ? [...ticked, id] : ticked.filter((other) => other !== id));

  return (
    <ClassPage schoolClass={schoolClass} tab="pupils">
      {!guardiansTold && pupils.data.length > 0 && (
        <Notice>
          <p>{t('guardians.notYet')}</p>
          <Link href={paths.schoolClass(classId, 'settings')}>{t('guardians.link')}</Link>
        </Notice>
      )}
      {listed.length < pupils.data.length && <Waiting classId={classId} pupils={pupils} />}
      {pupils.data.length === 0 && (
        <EmptyState icon={UsersRound} title={t('pupils.none')} text={t('pupils.noneText')}>
          <ButtonLink href={paths.schoolClass(classId, 'add')} variant="accent" icon={UserRoundPlus}>
            {t('tabs.add')}
          </ButtonLink>
        </EmptyState>
      )}
      {listed.length > 0 && (
        <Section
          panel
          title={t('pupils.count', { count: listed.length })}
          intro={t('pupils.intro', { zone: format.zone() })}
          action={
            listed.some(({ cardUntil }) => cardUntil) && <PaperButton classId={classId} paper="cards" />
          }
        >
          <ul className={styles.rows}>
            <li>
              <label className={styles.tick}>
                <input
                  type="checkbox"
                  autoComplete="off"
                  checked={chosen.length === listed.length}
                  onChange={({ target }) =>
                    setTicked(target.checked ? listed.map(({ documentId }) => documentId) : [])
                  }
                />
                <span>{t('pupils.all')}</span>
              </label>
            </li>
            {listed.map((pupil) => (
              <li key={pupil.documentId}>
                <label className={styles.tick}>
                  <input
                    type="checkbox"
                    autoComplete="off"
                    checked={ticked.includes(pupil.documentId)}
                    onChange={({ target }) => tick(pupil.documentId, target.checked)}
                  />
                  <bdi className={styles.name}>{pupil.name}</bdi>
                  <small>{story(pupil)}</small>
                </label>
                {pupil.state === 'admitted' && (
                  <ButtonLink
                    href={paths.classPupil(classId, pupil.documentId)}
                    variant="quiet"
                    size="small"
                    aria-label={`${t('pupils.open')}: ${pupil.name}`}
                  >
                    {t('pupils.open')}
                  </ButtonLink>
                )}
                {pupil.signInName && (
                  <Row>
                    <Badge tone="plain" translate="no" dir="auto">
                      {pupil.signInName}
                    </Badge>
                    {pupil.locked && <Badge tone="amber">{t('pupils.locked')}</Badge>}
                    <Button
                      variant="quiet"
                      size="small"
                      aria-label={`${t('reset.button')}: ${pupil.name}`}
                      onClick={() => setResetting(pupil)}
                    >
                      {t('reset.button')}
                    </Button>
                  </Row>
                )}
              </li>
            ))}
          </ul>
          {chosen.length > 0 && (
            <ChosenActions
              classId={classId}
              chosen={chosen}
              onDone={(after) => {
                pupils.show(after);
                setTicked([]);
              }}
            />
          )}
        </Section>
      )}
      {resetting && (
        <ResetDialog classId={classId} pupil={resetting} onClose={() => setResetting(undefined)} />
      )}
    </ClassPage>
  );
}
