import type { ReactNode } from 'react';
import { failedWith } from '@shared/errors';
import { proposalSchema } from '@shared/question-schemas';
import type { Proposal, Question } from '@shared/questions';
import { Button } from '@/components/ui/Button';
import { Form, SubmitRow, TextField } from '@/components/ui/form';
import { FormDialog } from '@/components/ui/FormDialog';
import { useTranslation } from '@/components/ui/texts';
import { proposeAnswer } from '@/services/questions';

interface ProposalDialogProps {
  question: Question;
  onProposed: (question: Question) => void;
  onClose: () => void;
}

/** It starts from her answer, and never from the asker's words. */
export default function ProposalDialog({ question, onProposed, onClose }: ProposalDialogProps): ReactNode {
  const { t } = useTranslation('questions');
  const text = question.messages.find(({ from }) => from === 'advisor')?.text ?? '';
  return (
    <FormDialog title={t('propose.open')} onClose={onClose}>
      <p>{t('propose.intro')}</p>
      <Form
        schema={proposalSchema}
        initialValues={{ title: '', text }}
        onSubmit={async (input, { cms, setValues }) => {
          try {
            onProposed(await proposeAnswer(cms, question.reference, input));
            onClose();
          } catch (error) {
            if (failedWith(error, 'invalid-input') && error.details.cleaned)
              await setValues(error.details.cleaned as Proposal, false);
            throw error;
          }
        }}
      >
        <TextField name="title" label={t('propose.title')} />
        <TextField name="text" rows={6} label={t('propose.text')} />
        <SubmitRow label={t('propose.send')}>
          <Button variant="outline" onClick={onClose}>
            {t('common:actions.goBack')}
          </Button>
        </SubmitRow>
      </Form>
    </FormDialog>
  );
}
