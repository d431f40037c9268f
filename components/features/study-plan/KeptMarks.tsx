import type { ReactNode } from 'react';
import type { SchoolSubject } from '@shared/studies';
import { RecordKeeper } from '@/components/features/pupil-record/RecordKeeper';
import { Pending } from '@/components/ui/Pending';
import { useRead } from '@/components/ui/requests/useRead';
import { useOwnsStore } from '@/components/ui/session/session';
import { getSchoolSubjects } from '@/services/pupil-record';
import { useAppSelector } from '@/store';
import { hasStudies } from '@/store/leftovers';
import { useWorkingMarks } from './useStudent';

function Keeper(props: { subjects: SchoolSubject[]; takesMarks: boolean }): ReactNode {
  return <RecordKeeper working={useWorkingMarks(props.subjects)} {...props} />;
}

/** For a signed-in person: joins the marks in this browser to the record in their account. */
export default function KeptMarks({
  loaded,
  takesMarks,
}: {
  loaded?: SchoolSubject[];
  takesMarks: boolean;
}): ReactNode {
  const subjects = useRead(['school-subjects'], getSchoolSubjects, {
    steady: true,
    keepTrying: true,
    initial: loaded,
  });
  // A visitor's marks wait for "Is this yours?", so that they meet the account's as a whole and not mark by mark.
  const isAsking = useAppSelector(({ leftovers }) => leftovers !== null && hasStudies(leftovers.subjects));
  if (!useOwnsStore() || isAsking) return null;
  return (
    <div className="screen-only">
      {subjects.data ? (
        <Keeper subjects={subjects.data} takesMarks={takesMarks} />
      ) : (
        <Pending error={subjects.error} onRetry={subjects.reload} />
      )}
    </div>
  );
}
