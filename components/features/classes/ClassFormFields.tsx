import type { ReactNode } from 'react';
import { CLASS_GRADES, schoolYearName } from '@shared/classes';
import { FieldRow, SelectField, TextField } from '@/components/ui/form';
import { useTranslation } from '@/components/ui/texts';

/** `year` is offered with the ones on either side. */
export function ClassFormFields({ year }: { year: number }): ReactNode {
  const { t } = useTranslation('classes');
  const grades = CLASS_GRADES.map((grade) => ({ value: String(grade), label: t('gradeN', { grade }) }));
  const years = [year - 1, year, year + 1].map((one) => ({ value: String(one), label: schoolYearName(one) }));
  return (
    <>
      <TextField name="name" label={t('form.name')} hint={t('form.nameHint')} />
      <FieldRow>
        <SelectField name="grade" label={t('form.grade')} choices={grades} />
        <SelectField name="year" label={t('form.year')} choices={years} />
      </FieldRow>
    </>
  );
}
