import type { ReactNode } from 'react';
import type { PlanStep, StepInput } from '@shared/study-plan';
import { Button } from '@/components/ui/Button';
import { DateField, Form, SubmitRow, TextField } from '@/components/ui/form';
import { useTranslation } from '@/components/ui/texts';
import type { Cms } from '@/services/cms';

interface StepFormProps {
  /** The one to edit. */
  step?: PlanStep;
  hint?: string;
  onSave: (cms: Cms, step: StepInput, changes: Partial<StepInput>) => Promise<void>;
  onCancel?: () => void;
}

export function StepForm({ step, hint, onSave, onCancel }: StepFormProps): ReactNode {
  const { t } = useTranslation('plan');
  return (
    <Form
      schema={async () => (await import('@shared/study-plan-schemas')).stepSchema}
      label={t(step ? 'steps.editing' : 'steps.new')}
      initialValues={{ title: step?.title ?? '', dueOn: step?.dueOn ?? '', done: step?.done ?? false }}
      onSubmit={async (input, form) => {
        await onSave(form.cms, input, form.changes);
        form.resetForm();
      }}
    >
      <TextField
        name="title"
        label={t(step ? 'steps.editing' : 'steps.new')}
        hint={step ? undefined : (hint ?? t('steps.hint'))}
      />
      <DateField name="dueOn" withDay label={t('steps.date')} optional />
      <SubmitRow label={t(step ? 'steps.save' : 'steps.add')}>
        {onCancel && (
          <Button variant="quiet" onClick={onCancel}>
            {t('steps.cancel')}
          </Button>
        )}
      </SubmitRow>
    </Form>
  );
}
