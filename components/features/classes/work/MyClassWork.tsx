import { ClipboardList, Footprints, Megaphone } from 'lucide';
import { type ReactNode, useEffect, useEffectEvent, useRef } from 'react';
import { isScaleTask, type MyWork } from '@shared/class-work';
import { ButtonLink } from '@/components/ui/Button';
import { Badge } from '@/components/ui/Chip';
import { Row, Section, SmallPrint } from '@/components/ui/Layout';
import { Link } from '@/components/ui/Link';
import { useRead } from '@/components/ui/requests/useRead';
import { useWrite } from '@/components/ui/requests/useWrite';
import { useTranslation } from '@/components/ui/texts';
import { TypedText } from '@/components/ui/TypedText';
import { getMyWork, markDevice, tickEntry } from '@/services/class-work';
import { paths } from '@/services/paths';
import classStyles from '../Classes.module.css';
import { Due } from './Due';
import { Referral } from './Referral';
import { Signed } from './Signed';
import { TASK_PATHS } from './tasks';
import styles from './Work.module.css';

const MESSAGES_AT_HOME = 2;

function Tasks({ tasks, today }: MyWork): ReactNode {
  const { t } = useTranslation('class-work');
  const ordered = [...tasks].sort((a, b) => Number(a.state === 'done') - Number(b.state === 'done'));
  return (
    <Section panel title={t('mine.tasks')} icon={ClipboardList}>
      <ul className={styles.items}>
        {ordered.map(({ assignment: { documentId, task, dueOn, note }, state, className }, index) => (
          <li key={documentId}>
            <h3>{t(`task.${task}`)}</h3>
            <Row>
              <Badge tone="plain" dir="auto">
                {className}
              </Badge>
              {state === 'done' ? (
                <Badge tone="success">{t('mine.done')}</Badge>
              ) : (
                <Due on={dueOn} isLate={dueOn < today} />
              )}
            </Row>
            {state !== 'done' && (
              <>
                {note && <TypedText text={note} />}
                <Row>
                  <ButtonLink
                    href={TASK_PATHS[task]}
                    variant={index === 0 ? 'accent' : 'outline'}
                    aria-label={`${t(state === 'not-started' ? 'mine.start' : 'mine.carryOn')}: ${t(`task.${task}`)}`}
                  >
                    {t(state === 'not-started' ? 'mine.start' : 'mine.carryOn')}
                  </ButtonLink>
                </Row>
                <SmallPrint>{t(`mine.hint.${isScaleTask(task) ? 'scale' : task}`)}</SmallPrint>
              </>
            )}
          </li>
        ))}
      </ul>
    </Section>
  );
}

interface MyClassWorkProps {
  work: MyWork;
  /** The home page shows less, and no referral to someone who has booked. */
  home?: { hasBooking: boolean };
  /** How many classes have admitted them. The work is read again when that changes under the page. */
  admissions?: number;
}

/** What a pupil's counsellors have set and said. Its page needs the `class-work` namespace. */
export default function MyClassWork({ work: initial, home, admissions }: MyClassWorkProps): ReactNode {
  const { t } = useTranslation('class-work');
  const work = useRead(['my-class-work'], getMyWork, { initial });
  const seen = useRef(admissions);
  const reload = useEffectEvent(work.reload);
  useEffect(() => {
    if (seen.current !== admissions) reload();
    seen.current = admissions;
  }, [admissions]);
  const { tasks, messages, entries, isOwnDevice, today } = work.data;
  const tick = useWrite(
    (cms, { id, done }: { id: string; done: boolean }) => tickEntry(cms, id, done).then(work.show),
    {
      on: work,
      expect: (before, { id, done }) => ({
        ...before,
        entries: before.entries.map((entry) => (entry.documentId === id ? { ...entry, done } : entry)),
      }),
    },
  );
  const device = useWrite((cms, isOwn: boolean) => markDevice(cms, isOwn), {
    on: work,
    expect: (before, isOwn) => ({ ...before, isOwnDevice: isOwn }),
  });
  const steps = entries.filter(({ kind }) => kind === 'step');
  const referrals = home?.hasBooking ? [] : entries.filter(({ kind, done }) => kind === 'referral' && !done);
  const shown = home ? messages.slice(0, MESSAGES_AT_HOME) : messages;

  return (
    <>
      {tasks.length > 0 && <Tasks {...work.data} />}
      {referrals.map((entry) => (
        <Referral
          key={entry.documentId}
          entry={entry}
          onPutAway={() => tick.run({ id: entry.documentId, done: true })}
        />
      ))}
      {steps.length > 0 && (
        <Section panel title={t('mine.steps')} icon={Footprints}>
          <ul className={classStyles.rows}>
            {steps.map(({ documentId: id, text, dueOn, done }) => (
              <li key={id}>
                <label className={classStyles.tick}>
                  <input
                    type="checkbox"
                    autoComplete="off"
                    checked={done}
                    onChange={({ target }) => tick.run({ id, done: target.checked })}
                  />
                  <bdi>{text}</bdi>
                </label>
                {dueOn && <Due on={dueOn} isLate={!done && dueOn < today} />}
              </li>
            ))}
          </ul>
        </Section>
      )}
      {shown.length > 0 && (
        <Section panel title={t('mine.messages')} icon={Megaphone}>
          <ul className={styles.items}>
            {shown.map((message) => (
              <li key={message.documentId}>
                <Signed {...message} />
              </li>
            ))}
          </ul>
          {shown.length < messages.length && <Link href={paths.classes}>{t('mine.allMessages')}</Link>}
        </Section>
      )}
      {isOwnDevice !== null && (!home || tasks.length > 0) && (
        <div>
          <label className={classStyles.tick}>
            <input
              type="checkbox"
              autoComplete="off"
              checked={isOwnDevice}
              onChange={({ target }) => device.run(target.checked)}
            />
            <span>{t('mine.ownDevice')}</span>
          </label>
        </div>
      )}
    </>
  );
}
