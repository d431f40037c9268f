import type { ReactNode } from 'react';
import { JOB_ZONES } from '@shared/jobs';
import { GRADES, type Situation } from '@shared/pupil-record';
import { GENDERS, NOT_AT_SCHOOL } from '@shared/scales';
import { WILAYATS } from '@shared/wilayats';
import { CheckboxField, Form, SelectField, SubmitRow } from '@/components/ui/form';
import { useLocale } from '@/components/ui/locale';
import type { Read } from '@/components/ui/requests/useRead';
import { FactList } from '@/components/ui/Text';
import { useTranslation } from '@/components/ui/texts';
import { changeRecord, startRecord } from '@/services/pupil-record';

/** Someone who has just finished school could take either for theirs. */
const EXPLAINED = ['12', NOT_AT_SCHOOL];

/** Before there is a record, it starts from what the profile and the scales were told. */
export function RecordForm({ situation }: { situation: Read<Situation> }): ReactNode {
  const { t } = useTranslation('record');
  const locale = useLocale();
  const { record, isAdult } = situation.data;
  const { grade, gender, wilayat } = record ?? situation.data;
  const values = {
    grade: grade ?? '',
    aim: String(record?.aim ?? ''),
    gender: gender ?? '',
    wilayat: wilayat ?? '',
  };

  const grades = GRADES.map((value) => ({
    value,
    label: t(EXPLAINED.includes(value) ? `gradeChoice.${value}` : `common:record.grade.${value}`),
  }));
  const fields = [
    ...(isAdult ? [] : [{ name: 'grade', label: t('grade'), choices: grades }]),
    {
      name: 'aim',
      label: t('aim'),
      hint: t('aimHint'),
      choices: JOB_ZONES.map((level) => ({ value: String(level), label: t(`common:preparation.${level}`) })),
    },
    {
      name: 'gender',
      label: t('gender.label'),
      hint: t('gender.hint'),
      choices: GENDERS.map((value) => ({ value, label: t(`gender.${value}`) })),
    },
    {
      name: 'wilayat',
      label: t('wilayat'),
      hint: t('wilayatHint'),
      choices: WILAYATS.map(({ code, name }) => ({ value: code, label: name[locale] })).sort((a, b) =>
        a.label.localeCompare(b.label, locale),
      ),
    },
  ];
  const facts = fields.map(({ name, label, choices }) => ({
    label,
    value: choices.find(({ value }) => value === values[name as keyof typeof values])?.label,
  }));

  return (
    <Form
      schema={async () => (await import('@shared/pupil-record-schemas')).recordFormSchema}
      initialValues={{ ...values, agreed: record !== null }}
      stored={record ? { version: record.version, view: <FactList facts={facts} /> } : undefined}
      onSubmit={async (input, { cms, changes }) =>
        situation.show(await (record ? changeRecord(cms, changes) : startRecord(cms, input)))
      }
    >
      {fields.map((field) => (
        <SelectField key={field.name} optional {...field} />
      ))}
      {!record && <CheckboxField name="agreed" label={t('agreement')} />}
      <SubmitRow label={t('save')} savedMessage={t('saved')} variant="accent" />
    </Form>
  );
}
