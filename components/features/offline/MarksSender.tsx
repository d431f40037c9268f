import { type ReactNode, useEffect, useEffectEvent } from 'react';
import type { PupilRecord, Situation } from '@shared/pupil-record';
import type { SchoolSubject } from '@shared/studies';
import { useRecordSync } from '@/components/features/pupil-record/useRecordSync';
import { useWorkingMarks } from '@/components/features/study-plan/useStudent';
import { addNews } from '@/components/ui/requests/news';
import { type Read, useRead } from '@/components/ui/requests/useRead';
import { useTranslation } from '@/components/ui/texts';
import { paths } from '@/services/paths';
import { getSchoolSubjects, getSituation } from '@/services/pupil-record';
import { useAppDispatch } from '@/store';
import { unsentChanged } from '@/store/unsent';

type Outcome = 'sent' | 'refused';

function useTelling(outcome: Outcome | undefined): void {
  const { t } = useTranslation();
  const dispatch = useAppDispatch();
  const tell = useEffectEvent((what: Outcome) => {
    addNews({ text: t(`line.${what}.marks`), href: paths.studyPlan, isProblem: what === 'refused' });
    dispatch(unsentChanged({ marks: false }));
  });
  useEffect(() => {
    if (outcome) tell(outcome);
  }, [outcome]);
}

interface SyncProps {
  situation: Read<Situation | undefined>;
  record: PupilRecord;
  subjects: SchoolSubject[];
}

function Sync({ situation, record, subjects }: SyncProps): null {
  const { verdict, busy, error } = useRecordSync(situation, record, useWorkingMarks(subjects), subjects);
  const needsPupil = !verdict || verdict.action === 'ask' || Boolean(error);
  useTelling(needsPupil ? 'refused' : verdict.action === 'none' && !busy ? 'sent' : undefined);
  return null;
}

/** Does on any page what the marks form does on its own. Where the pupil must choose, it leads her to the form. */
export default function MarksSender(): ReactNode {
  const subjects = useRead(['school-subjects'], getSchoolSubjects, { steady: true, keepTrying: true }).data;
  const situation = useRead(['situation'], getSituation, { keepTrying: true });
  const record = situation.data?.record;
  useTelling(record === null ? 'refused' : undefined);
  return subjects && record ? <Sync situation={situation} record={record} subjects={subjects} /> : null;
}
