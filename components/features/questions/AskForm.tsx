import { useFormikContext } from 'formik';
import { Send } from 'lucide';
import type { ReactNode } from 'react';
import { type AskingField, ATTACHMENTS, type QuestionInput } from '@shared/questions';
import { CheckboxField, Form, SelectField, SubmitRow, TextField } from '@/components/ui/form';
import { Section, SmallPrint } from '@/components/ui/Layout';
import { Notice } from '@/components/ui/Notice';
import { Pending } from '@/components/ui/Pending';
import { useRead } from '@/components/ui/requests/useRead';
import { useTranslation } from '@/components/ui/texts';
import { askQuestion, getAttachments } from '@/services/questions';
import { AnswerTimeNote } from './AnswerTimeNote';
import { AttachedView } from './AttachedView';
import { WhileTyping } from './WhileTyping';

function ExpectedWait({ fields }: { fields: AskingField[] }): ReactNode {
  const { values } = useFormikContext<QuestionInput>();
  const field = fields.find(({ slug }) => slug === values.field);
  return (
    field && (
      <Notice role="status">
        <AnswerTimeNote time={field.answerTime} />
      </Notice>
    )
  );
}

function Preview(): ReactNode {
  const { t } = useTranslation('questions');
  const { admissionList, cv } = useFormikContext<QuestionInput>().values;
  const all = useRead(['question-attachments'], admissionList || cv ? getAttachments : null);
  if (!admissionList && !cv) return null;
  return (
    <Section title={t('attach.preview')} intro={t('attach.rule')}>
      {all.data ? (
        <AttachedView
          admissionList={admissionList ? all.data.admissionList : null}
          cv={cv ? all.data.cv : null}
        />
      ) : (
        <Pending error={all.error} onRetry={all.reload} />
      )}
    </Section>
  );
}

interface AskFormProps {
  fields: AskingField[];
  /** What the address chose. */
  field: string;
  attach: string;
  onAsked: (reference: string) => void;
}

export function AskForm({ fields, field, attach, onAsked }: AskFormProps): ReactNode {
  const { t } = useTranslation('questions');
  const chosen = fields.length === 1 ? fields[0] : fields.find(({ slug }) => slug === field);
  return (
    <Form
      schema={async () => (await import('@shared/question-schemas')).questionSchema}
      initialValues={{
        field: chosen?.slug ?? '',
        message: '',
        admissionList: attach === 'admissionList',
        cv: attach === 'cv',
      }}
      onSubmit={async (input, { cms }) => onAsked((await askQuestion(cms, input)).reference)}
    >
      <SelectField
        name="field"
        label={t('ask.field')}
        choices={fields.map(({ slug, title }) => ({ value: slug, label: title }))}
      />
      <ExpectedWait fields={fields} />
      <TextField name="message" rows={5} label={t('ask.message')} hint={t('ask.hint')} />
      <WhileTyping name="message" />
      {ATTACHMENTS.map((part) => (
        <CheckboxField key={part} name={part} label={t(`attach.${part}`)} optional />
      ))}
      <Preview />
      <SmallPrint>{t('ask.whoSees')}</SmallPrint>
      <SubmitRow label={t('ask.send')} variant="accent" icon={Send} />
    </Form>
  );
}
