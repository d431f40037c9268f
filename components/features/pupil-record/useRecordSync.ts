import { useEffect, useEffectEvent, useRef } from 'react';
import type { Applicant } from '@shared/applicant';
import { failedWith } from '@shared/errors';
import type { PupilRecord, Situation } from '@shared/pupil-record';
import type { SchoolSubject } from '@shared/studies';
import type { Read } from '@/components/ui/requests/useRead';
import { useWrite } from '@/components/ui/requests/useWrite';
import { changeRecord } from '@/services/pupil-record';
import { useAppDispatch, useAppSelector } from '@/store';
import { recordSeen } from '@/store/record';
import { applicantLoaded, questionAnswered } from '@/store/subjects';
import { unsentChanged } from '@/store/unsent';
import { reconcile, seenOf, type Verdict } from './reconcile';

/** Long enough for a mark to be typed whole. */
const PAUSE_MS = 700;
/** While marks are missing and the pupil is in a field, the next is probably on its way. */
const LONGEST_PAUSE_MS = 3500;

const isInAField = (): boolean => document.hasFocus() && document.activeElement instanceof HTMLInputElement;

interface RecordSync {
  /** Null while a mark is refused. */
  verdict: Verdict | null;
  busy: boolean;
  /** Held up by the connection. */
  waiting: boolean;
  error: unknown;
  /** Makes the account's record what the form holds. */
  save: () => void;
  /** Makes the form hold the account's record. */
  load: () => void;
}

export const answersOf = ({
  subjects,
  average,
  gender,
  wilayat,
  audiences,
}: Applicant): Required<Applicant> => ({
  subjects,
  average: average ?? null,
  gender: gender ?? null,
  wilayat: wilayat ?? null,
  audiences: audiences ?? null,
});

/** Keeps the store's working copy and the account's record level, for a pupil who has agreed to one. */
export function useRecordSync(
  situation: Read<Situation | undefined>,
  record: PupilRecord,
  working: Applicant | null,
  subjects: SchoolSubject[],
): RecordSync {
  const dispatch = useAppDispatch();
  const seen = useAppSelector((state) => state.record);
  const verdict = working && reconcile(working, record, seen, subjects);
  // Audiences do not outlast a reload, so none in the form is no answer.
  const { audiences = record.audiences } = working ?? {};
  const edit = working && { ...answersOf({ ...working, audiences }), version: record.version };
  const editText = JSON.stringify(edit);
  const lastSent = useRef('');
  const lastSaved = useRef<number>(undefined);
  const isShown = useRef(false);
  useEffect(() => {
    isShown.current = true;
    return () => void (isShown.current = false);
  }, []);

  const write = useWrite(
    async (cms, sent: NonNullable<typeof edit>) => {
      const saved = await changeRecord(cms, sent);
      lastSaved.current = saved.record?.version;
      situation.show(saved);
      dispatch(recordSeen(saved.record && seenOf(saved.record)));
      if (!isShown.current) dispatch(unsentChanged({ marks: false }));
    },
    { keepTrying: true, inline: true, showsReply: true },
  );
  function save(): void {
    lastSent.current = editText;
    if (edit) void write.run(edit);
  }
  function load(applicant: Applicant = record): void {
    const { gender, wilayat, audiences } = applicant;
    // A mark that is half typed stays as it is, unless the marks are what changed.
    if (applicant.subjects !== working?.subjects || applicant.average !== working.average)
      dispatch(applicantLoaded({ applicant, subjects }));
    dispatch(
      questionAnswered({
        gender: gender ?? undefined,
        wilayat: wilayat ?? undefined,
        audiences: audiences ?? undefined,
      }),
    );
    dispatch(recordSeen(seenOf(record)));
  }

  const action = write.busy ? undefined : verdict?.action;
  const follow = useEffectEvent(() => {
    // The store learns of this tab's own save a moment before the read does.
    if (action === 'reread' && seen?.version !== lastSaved.current) situation.reload();
    else if (action === 'load' && verdict?.action === 'load') load(verdict.merged);
    else if (action === 'none' || action === 'save') dispatch(recordSeen(seenOf(record)));
  });
  useEffect(() => follow(), [action, record.agreedAt, record.version]);

  const isNoted = useAppSelector(({ unsent }) => unsent.marks);
  useEffect(() => {
    if (isNoted && (action === 'none' || action === 'ask')) dispatch(unsentChanged({ marks: false }));
  }, [dispatch, isNoted, action]);

  // One that failed is not sent again until it changes, or the pupil asks.
  const saveIfDue = useEffectEvent(() => {
    if (action === 'save' && editText !== lastSent.current) save();
  });
  const lacksMarks = Object.values(working?.subjects ?? {}).includes(null);
  useEffect(() => {
    if (action !== 'save') return;
    let waited = 0;
    const timer = setInterval(() => {
      waited += PAUSE_MS;
      if (lacksMarks && isInAField() && waited < LONGEST_PAUSE_MS) return;
      clearInterval(timer);
      saveIfDue();
    }, PAUSE_MS);
    return () => clearInterval(timer);
  }, [action, editText, lacksMarks]);
  // Leaving the page does not wait for the pause.
  useEffect(() => () => saveIfDue(), []);

  // The read that follows a refused version brings the newer record, and a verdict on it.
  const error = failedWith(write.error, 'record-changed') ? null : write.error;
  return { verdict, busy: write.busy, waiting: write.waiting, error, save, load: () => load() };
}
