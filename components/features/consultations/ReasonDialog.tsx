import type { ReactNode } from 'react';
import { optionalReasonSchema, reasonSchema } from '@shared/consultation-schemas';
import { Button } from '@/components/ui/Button';
import { Form, SubmitRow, TextField } from '@/components/ui/form';
import { FormDialog } from '@/components/ui/FormDialog';
import { useTranslation } from '@/components/ui/texts';
import type { Cms } from '@/services/cms';

interface ReasonDialogProps {
  title: string;
  label: string;
  confirmLabel: string;
  optional?: boolean;
  schema?: typeof reasonSchema;
  onConfirm: (cms: Cms, reason: string) => Promise<unknown>;
  onClose: () => void;
  children: ReactNode;
}

/** Asks why, before something that the other person or staff will hear of. Load it with `next/dynamic`. */
export default function ReasonDialog({
  title,
  label,
  confirmLabel,
  optional,
  schema = reasonSchema,
  onConfirm,
  onClose,
  children,
}: ReasonDialogProps): ReactNode {
  const { t } = useTranslation();
  return (
    <FormDialog title={title} onClose={onClose}>
      {children}
      <Form
        schema={optional ? optionalReasonSchema : schema}
        initialValues={{ reason: '' }}
        onSubmit={({ reason }, { cms }) => onConfirm(cms, reason).then(onClose)}
      >
        <TextField name="reason" label={label} optional={optional} rows={3} />
        <SubmitRow label={confirmLabel} variant="danger">
          <Button variant="outline" onClick={onClose}>
            {t('actions.goBack')}
          </Button>
        </SubmitRow>
      </Form>
    </FormDialog>
  );
}
