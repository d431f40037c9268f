import { CloudUpload } from 'lucide';
import { type ReactNode, useRef } from 'react';
import type { PupilRecord, RecordInput, Situation } from '@shared/pupil-record';
import type { GoalKind, SubjectChoice } from '@shared/subject-choice';
import { Button } from '@/components/ui/Button';
import { Row } from '@/components/ui/Layout';
import { Link } from '@/components/ui/Link';
import { Notice } from '@/components/ui/Notice';
import { useRead } from '@/components/ui/requests/useRead';
import { useWrite } from '@/components/ui/requests/useWrite';
import { useTranslation } from '@/components/ui/texts';
import { paths } from '@/services/paths';
import { changeRecord, getSituation, startRecord } from '@/services/pupil-record';

type Kept = Required<Pick<RecordInput, 'subjects' | 'wantedCareers' | 'wantedMajors'>>;

/** A subject that stays keeps its mark. With no allowed choice of subjects, the record's stay as they are. */
function toKeep({ goals, subjects, query, open }: SubjectChoice, record: PupilRecord | null): Kept {
  const idsOf = (kind: GoalKind): string[] =>
    goals.filter((goal) => goal.kind === kind).map(({ documentId }) => documentId);
  const marks = record?.subjects ?? {};
  const taken = subjects.filter(({ slug, group }) => group === 'core' || query.subjects.includes(slug));
  return {
    wantedCareers: idsOf('careers'),
    wantedMajors: idsOf('majors'),
    subjects: open ? Object.fromEntries(taken.map(({ slug }) => [slug, marks[slug] ?? null])) : marks,
  };
}

const textOf = ({ subjects = {}, wantedCareers = [], wantedMajors = [] }: Partial<Kept>): string =>
  [...Object.keys(subjects), ...wantedCareers, ...wantedMajors].sort().join();

interface Props {
  choice: SubjectChoice;
  loaded: Situation;
  isBusy: boolean;
}

export default function KeepChoice({ choice, loaded, isBusy }: Props): ReactNode {
  const { t } = useTranslation('subjects');
  const situation = useRead(['situation'], getSituation, { initial: loaded });
  const { record, grade, gender, wilayat } = situation.data;
  const kept = toKeep(choice, record);
  const notice = useRef<HTMLDivElement>(null);
  const keep = useWrite(async (cms) => {
    situation.show(
      await (record
        ? changeRecord(cms, { ...kept, version: record.version })
        : startRecord(cms, { ...kept, grade, gender, wilayat })),
    );
    // The button goes once there is nothing to save.
    if (notice.current?.contains(document.activeElement)) notice.current.focus({ preventScroll: true });
  });
  const isSame = textOf(kept) === textOf(record ?? {});
  if (isSame && textOf(kept) === '') return null;
  const losesMark = Object.entries(record?.subjects ?? {}).some(
    ([slug, mark]) => mark !== null && !(slug in kept.subjects),
  );

  return (
    <Notice ref={notice} tabIndex={-1} tone={isSame ? 'success' : 'info'}>
      <p>{t(isSame ? 'keep.kept' : record ? 'keep.differs' : 'keep.offer')}</p>
      {losesMark && <p>{t('keep.losesMark')}</p>}
      <Row>
        {!isSame && (
          <Button size="small" icon={CloudUpload} busy={keep.busy || isBusy} onClick={() => void keep.run()}>
            {t(record ? 'keep.save' : 'keep.agree')}
          </Button>
        )}
        <Link href={paths.record}>{t('keep.record')}</Link>
      </Row>
    </Notice>
  );
}
