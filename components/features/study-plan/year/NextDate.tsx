import type { ReactNode } from 'react';
import { concerns, type NextAdmissionDate } from '@shared/admission-year';
import type { Situation } from '@shared/pupil-record';
import { Link } from '@/components/ui/Link';
import { Notice } from '@/components/ui/Notice';
import { SourceNote } from '@/components/ui/SourceNote';
import { useTranslation } from '@/components/ui/texts';
import { paths } from '@/services/paths';
import { useDateWording } from './days';

const APPLICANTS = '12';

/** The next date for a grade. Applicants are told when there is none yet. */
export function NextDate({
  dates,
  grade = APPLICANTS,
}: {
  dates: NextAdmissionDate[];
  grade?: string;
}): ReactNode {
  const { t } = useTranslation('list-state');
  const when = useDateWording();
  const next = dates.find(({ grades }) => concerns(grades, grade));
  if (!next && grade !== APPLICANTS) return null;
  return (
    <Notice className="screen-only">
      <p>
        {next && <b>{t(`date.${next.edge}`, { title: next.title })}</b>}{' '}
        <span>{next ? when(next) : t('date.unknown')}</span>{' '}
        <Link href={paths.calendar}>{t('date.all')}</Link>
      </p>
      {next && <SourceNote sources={[next.source]} />}
    </Notice>
  );
}

interface Home {
  comingDates: NextAdmissionDate[];
  situation: Situation;
  admissionList: { count: number };
}

export function NextDatePanel({
  comingDates,
  situation: { grade, stage, isAdult },
  admissionList,
}: Home): ReactNode {
  const isApplying = stage === 'applying' || stage === 'results' || admissionList.count > 0;
  const isNoNews = grade === null && !isApplying && comingDates.length === 0;
  return !isAdult && !isNoNews && <NextDate dates={comingDates} grade={grade ?? APPLICANTS} />;
}
