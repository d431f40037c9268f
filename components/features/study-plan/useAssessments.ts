import { useEffect, useState } from 'react';
import type { AssessmentInput, Assessments } from '@shared/study-plan';
import { useRead } from '@/components/ui/requests/useRead';
import { assessProgrammes } from '@/services/study-plan';
import { useAppSelector, useRestored } from '@/store';

const TYPING_PAUSE_MS = 300;

/** 8 is most likely the start of 85, and 10 of 100. Any other mark is asked about at once. */
const isHalfTyped = (mark: number | null): boolean => mark !== null && mark <= 10;

interface AssessmentState {
  assessments?: Assessments;
  error: unknown;
  /** What is shown answers an earlier input. */
  busy: boolean;
  retry: () => void;
}

/** Asks again whenever the input changes, once the store is back. It asks nothing while the input is null, or is the one that the page `loaded`. */
export function useAssessments(input: AssessmentInput | null, loaded?: AssessmentInput): AssessmentState {
  const restored = useRestored();
  const results = useAppSelector(({ scales }) => scales.results);
  const wanted = restored && input ? JSON.stringify({ ...input, results: Object.values(results) }) : null;
  const request = loaded && wanted === JSON.stringify({ ...loaded, results: [] }) ? null : wanted;
  const [asked, setAsked] = useState<string | null>(null);
  if (asked !== request && !Object.values(input?.subjects ?? {}).some(isHalfTyped)) setAsked(request);

  useEffect(() => {
    const timer = setTimeout(() => setAsked(request), TYPING_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [request]);

  const { data, error, loading, reload } = useRead(
    ['assessments', asked],
    asked ? (cms) => assessProgrammes(cms, JSON.parse(asked)) : null,
    { steady: true, keepPrevious: true },
  );
  return {
    assessments: request ? data : undefined,
    error: request && error,
    busy: request !== null && (asked !== request || loading),
    retry: reload,
  };
}
