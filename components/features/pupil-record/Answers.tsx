import type { ReactNode } from 'react';
import type { Applicant } from '@shared/applicant';
import type { SubjectName } from '@shared/studies';
import { wilayatOf } from '@shared/wilayats';
import { useLocale } from '@/components/ui/locale';
import { FactList } from '@/components/ui/Text';
import { useTranslation } from '@/components/ui/texts';
import { useFormat } from '@/components/ui/useFormat';
import { MarkList } from './MarkList';

/** All that an applicant has said, for their own eyes alone. */
export function Answers({
  applicant,
  subjects,
}: {
  applicant: Applicant;
  subjects: SubjectName[];
}): ReactNode {
  const { t } = useTranslation('record');
  const locale = useLocale();
  const format = useFormat();
  const { subjects: marks, average = null, gender, wilayat, audiences } = applicant;
  const groups =
    audiences && (format.list(audiences.map((name) => t(`audience.${name}`))) || t('audience.none'));
  return (
    <>
      <MarkList
        average={average}
        subjects={subjects
          .filter(({ slug }) => slug in marks)
          .map(({ slug, title }) => ({ slug, title, mark: marks[slug] ?? null }))}
      />
      <FactList
        facts={[
          { label: t('gender.label'), value: gender && t(`gender.${gender}`) },
          { label: t('wilayat'), value: wilayatOf(wilayat)?.name[locale] },
          { label: t('audience.label'), value: groups },
        ]}
      />
    </>
  );
}
