import { CloudUpload } from 'lucide';
import type { ReactNode } from 'react';
import type { Applicant } from '@shared/applicant';
import {
  hasMarks,
  MARKS_KINDS,
  type MarksKind,
  type PupilRecord,
  type Situation,
} from '@shared/pupil-record';
import type { SchoolSubject } from '@shared/studies';
import { Button } from '@/components/ui/Button';
import { ChoiceGroup } from '@/components/ui/ChoiceGroup';
import { ErrorNotice } from '@/components/ui/ErrorNotice';
import { Columns, Panel, Row, SmallPrint, Stack } from '@/components/ui/Layout';
import { Link } from '@/components/ui/Link';
import { Notice } from '@/components/ui/Notice';
import { Pending } from '@/components/ui/Pending';
import { type Read, useRead } from '@/components/ui/requests/useRead';
import { useWrite } from '@/components/ui/requests/useWrite';
import { useTranslation } from '@/components/ui/texts';
import { paths } from '@/services/paths';
import { changeRecord, getSituation, startRecord } from '@/services/pupil-record';
import { useAppDispatch } from '@/store';
import { recordSeen } from '@/store/record';
import { Answers } from './Answers';
import { seenOf } from './reconcile';
import { answersOf, useRecordSync } from './useRecordSync';

interface KeeperProps {
  /** What the marks form holds. Null while a mark is refused. */
  working: Applicant | null;
  subjects: SchoolSubject[];
  /** Whether marks are typed on this page, so that it asks if they are final. */
  takesMarks: boolean;
}

type Parts = KeeperProps & { situation: Read<Situation | undefined> };

const reveal = (element: HTMLElement | null): void => void element?.scrollIntoView({ block: 'start' });

function Offer({ situation, working }: Parts): ReactNode {
  const { t } = useTranslation('record');
  const dispatch = useAppDispatch();
  const agree = useWrite(
    async (cms, applicant: Applicant) => {
      const { grade, gender, wilayat } = situation.data ?? {};
      const saved = await startRecord(cms, {
        ...applicant,
        grade,
        gender: applicant.gender ?? gender,
        wilayat: applicant.wilayat ?? wilayat,
      });
      situation.show(saved);
      // Seen as the form had it, so that what the account knew already is brought into the form.
      const { subjects, average } = applicant;
      const said = { subjects, average, gender: applicant.gender, wilayat: applicant.wilayat };
      dispatch(recordSeen(saved.record && { ...seenOf(saved.record), said }));
    },
    { showsReply: true },
  );
  return (
    <Notice>
      <p>{t('offer.text')}</p>
      <Row>
        <Button
          size="small"
          icon={CloudUpload}
          busy={agree.busy}
          disabled={!working}
          onClick={() => working && agree.run(answersOf(working))}
        >
          {t('offer.agree')}
        </Button>
        <Link href={paths.record}>{t('offer.more')}</Link>
      </Row>
    </Notice>
  );
}

function KindOfMarks({ situation, record }: Pick<Parts, 'situation'> & { record: PupilRecord }): ReactNode {
  const { t } = useTranslation('record');
  const change = useWrite(
    (cms, marksKind: MarksKind) => changeRecord(cms, { marksKind }).then(situation.show),
    {
      on: situation,
      showsReply: true,
      expect: (before, marksKind) => ({
        ...before,
        record: before.record && { ...before.record, marksKind },
      }),
    },
  );
  return (
    <ChoiceGroup
      name="marksKind"
      legend={t('marksKind')}
      choices={MARKS_KINDS.map((value) => ({ value, label: t(`common:record.marksKind.${value}`) }))}
      value={record.marksKind}
      onChange={(kind) => void change.run(kind as MarksKind)}
    />
  );
}

function Kept({
  situation,
  record,
  working,
  subjects,
  takesMarks,
}: Parts & { record: PupilRecord }): ReactNode {
  const { t } = useTranslation('record');
  const { verdict, busy, waiting, error, save, load } = useRecordSync(situation, record, working, subjects);

  if (verdict?.action === 'ask' && working)
    return (
      <Panel ref={verdict.about === 'clash' ? reveal : undefined}>
        <p role="alert">{t(`${verdict.about}.text`)}</p>
        {verdict.about === 'clash' && (
          <Columns>
            {Object.entries({ account: record, device: working }).map(([side, applicant]) => (
              <Stack key={side}>
                <b>{t(`clash.${side}`)}</b>
                <Answers applicant={applicant} subjects={subjects} />
              </Stack>
            ))}
          </Columns>
        )}
        <ErrorNotice error={error} />
        <Row>
          <Button size="small" disabled={busy} onClick={load}>
            {t(`${verdict.about}.load`)}
          </Button>
          <Button size="small" variant="outline" busy={busy} onClick={save}>
            {t(`${verdict.about}.save`)}
          </Button>
        </Row>
      </Panel>
    );

  const hasFailed = Boolean(error) && verdict?.action === 'save';
  const state =
    !verdict || hasFailed
      ? 'unsaved'
      : verdict.action === 'none' && !busy
        ? 'saved'
        : waiting
          ? 'waiting'
          : 'saving';
  return (
    <Stack>
      <SmallPrint>
        <span role="status">{t(`state.${state}`)}</span> <Link href={paths.record}>{t('title')}</Link>
      </SmallPrint>
      {hasFailed && <ErrorNotice error={error} />}
      {hasFailed && (
        <Row>
          <Button size="small" onClick={save}>
            {t('retry')}
          </Button>
        </Row>
      )}
      {takesMarks && hasMarks(record) && <KindOfMarks situation={situation} record={record} />}
    </Stack>
  );
}

/** Offers to keep the marks form in the account, and once the pupil agrees, keeps it. Its page needs the `record` namespace. */
export function RecordKeeper(props: KeeperProps): ReactNode {
  const situation = useRead(['situation'], getSituation, { keepTrying: true });
  if (!situation.data) return <Pending error={situation.error} onRetry={situation.reload} />;
  const { record } = situation.data;
  return record ? (
    <Kept {...props} situation={situation} record={record} />
  ) : (
    <Offer {...props} situation={situation} />
  );
}
