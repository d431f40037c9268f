import { nanoid } from '@reduxjs/toolkit';
import { useRouter } from 'next/router';
import { useCallback, useEffect, useMemo, useRef, useState } from 'react';
import { failedWith } from '@shared/errors';
import {
  type Answers,
  type AttemptInput,
  type Gender,
  NOT_AT_SCHOOL,
  type Scale,
  type ScaleItem,
} from '@shared/scales';
import { useFrame } from '@/components/ui/frame';
import { refreshPage } from '@/components/ui/refreshPage';
import { useLasting } from '@/components/ui/requests/shelf';
import { useWrite } from '@/components/ui/requests/useWrite';
import { notePastSchool, useCamePastSchool } from '@/components/ui/session/past-school';
import { paths } from '@/services/paths';
import { submitAttempt } from '@/services/scales';
import type { KnownRespondent } from '@/services/server/load-scale';
import { useAppDispatch, useAppSelector } from '@/store';
import { answersSent, itemAnswered, respondentDescribed, scaleFinished } from '@/store/scales';

export interface ScaleForm {
  gender?: Gender;
  grade?: string;
  /** False for someone who is known to be past school. */
  asksGrade: boolean;
  /** Brings the question back. An adult's account has no such way. */
  askGrade?: () => void;
  /** In the wording for this person. */
  items: ScaleItem[];
  answers: Answers;
  unanswered: ScaleItem[];
  /** How often Calculate has been pressed with something missing. */
  refusals: number;
  busy: boolean;
  answer: (item: string, value: string) => void;
  submit: () => void;
}

/** Gives the seconds from the first answer to the last, if this page saw every one of them given. */
function useAnsweringTime(answered: number, total: number): () => number | undefined {
  const times = useRef<{ count: number; first?: number; last?: number }>({ count: 0 });
  useEffect(() => {
    const { count, first } = times.current;
    const now = Date.now();
    // Answers that come back from the store arrive together.
    const start = answered !== count + 1 ? undefined : answered === 1 ? now : first;
    times.current = { count: answered, first: start, last: now };
  }, [answered]);
  return () => {
    const { count, first, last = 0 } = times.current;
    return first !== undefined && count === total ? Math.round((last - first) / 1000) : undefined;
  };
}

export function useScaleForm(scale: Scale, known: KnownRespondent): ScaleForm {
  const { viewer, senderId, isCopy } = useFrame();
  const lasting = useLasting({ scale: scale.slug });
  const router = useRouter();
  const dispatch = useAppDispatch();
  const respondent = useAppSelector(({ scales }) => scales.respondent);
  const stored = useAppSelector(({ scales }) => scales.answers[scale.slug]);
  const sentAs = useAppSelector(({ scales }) => scales.clientIds?.[scale.slug]);
  const isWaiting = useAppSelector(({ unsent }) =>
    unsent.writes.some(({ topic }) => topic !== 'list' && topic.scale === scale.slug),
  );
  const [refusals, setRefusals] = useState(0);
  const [isAtSchool, setAtSchool] = useState(false);
  const camePastSchool = useCamePastSchool() && !viewer;
  const asksGrade = !(known.isPastSchool || camePastSchool) || isAtSchool;

  // What was stored may come from another scale's grades, or from items that editors have since changed.
  const gender = respondent.gender ?? known.gender ?? undefined;
  const said = asksGrade ? (respondent.grade ?? known.grade) : NOT_AT_SCHOOL;
  const grade = scale.grades.find((offered) => offered === said);
  const isAdult = grade === NOT_AT_SCHOOL;
  const items = useMemo(
    () => (isAdult ? scale.items.map((item) => ({ ...item, ...item.forAdults })) : scale.items),
    [isAdult, scale.items],
  );
  const answers: Answers = Object.fromEntries(
    scale.items.flatMap(({ slug, options }) =>
      options.filter(({ value }) => value === stored?.[slug]).map(({ value }) => [slug, value]),
    ),
  );
  const unanswered = scale.items.filter(({ slug }) => !(slug in answers));
  const secondsTaken = useAnsweringTime(Object.keys(answers).length, scale.items.length);

  const { run, busy } = useWrite(
    async (cms, input: AttemptInput) => {
      const from = location.pathname;
      try {
        const { documentId } = await submitAttempt(cms, scale.slug, input);
        // It may have waited for the connection, while the person went elsewhere.
        if (location.pathname === from) await router.push(paths.result(documentId));
        dispatch(scaleFinished({ scale: scale.slug, ...((viewer || senderId) && { documentId }) }));
      } catch (failure) {
        if (failedWith(failure, 'scale-changed')) await refreshPage();
        throw failure;
      }
    },
    { lasting },
  );

  function submit(): void {
    if (!gender || !grade || unanswered.length > 0) return setRefusals(refusals + 1);
    // Stored, since a request's key does not outlive a reload.
    const clientId = sentAs ?? nanoid();
    dispatch(answersSent({ scale: scale.slug, clientId }));
    // The next scale starts from it, though this one may not have asked.
    dispatch(respondentDescribed({ grade }));
    notePastSchool(!asksGrade);
    void run({ gender, grade, answers, version: scale.version, clientId, seconds: secondsTaken() });
  }

  const answer = useCallback(
    (item: string, value: string) => void dispatch(itemAnswered({ scale: scale.slug, item, value })),
    [dispatch, scale.slug],
  );
  function backToSchool(): void {
    notePastSchool(false);
    setAtSchool(true);
  }
  const askGrade = known.isAdult ? undefined : backToSchool;
  return {
    gender,
    grade,
    asksGrade,
    askGrade,
    items,
    answers,
    unanswered,
    refusals,
    busy: busy || (Boolean(isCopy) && isWaiting),
    answer,
    submit,
  };
}
