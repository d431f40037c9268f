import type { ReactNode } from 'react';
import type { Reference } from '@shared/catalogue';
import { calendarDay, clockTime } from '@shared/consultation-schemas';
import type { AdvisorSlot } from '@shared/consultations';
import { addDays, clockOf } from '@shared/days';
import { object, string } from '@shared/validation';
import { FormDialog } from '@/components/consultations/FormDialog';
import { useWhen } from '@/components/consultations/useWhen';
import { useCms } from '@/components/layout/frame';
import { Button } from '@/components/ui/Button';
import { FieldRow, Form, SelectField, SubmitRow, TextField } from '@/components/ui/form';
import { useTranslation } from '@/components/ui/useTranslation';
import { saveSlot } from '@/services/advisor';
import { useRemoval } from './useRemoval';

// The times have the names under which the CMS reports their problems.
const schema = object({
  day: calendarDay(),
  startsAt: clockTime(),
  endsAt: clockTime(),
  field: string().default(''),
});

interface SlotDialogProps {
  /** Left out for a new one. */
  slot?: AdvisorSlot;
  day: string;
  fields: Reference[];
  onSaved: (day: string) => void;
  onClose: () => void;
}

export function SlotDialog({ slot, day, fields, onSaved, onClose }: SlotDialogProps): ReactNode {
  const { t } = useTranslation('advisor');
  const [cms, when] = [useCms(), useWhen()];
  const { attempt, dialog } = useRemoval();
  const clock = (instant?: string): string => (instant ? clockOf(instant, when.timeZone) : '');
  const initial = {
    day: slot ? when.dayOf(slot.startsAt) : day,
    startsAt: clock(slot?.startsAt),
    endsAt: clock(slot?.endsAt),
    field: slot?.field ?? '',
  };

  async function save(input: typeof initial): Promise<void> {
    const endDay = input.endsAt < input.startsAt ? addDays(input.day, 1) : input.day;
    const data = {
      startsAt: `${input.day}T${input.startsAt}`,
      endsAt: `${endDay}T${input.endsAt}`,
      field: input.field,
    };
    await attempt((removal) => saveSlot(cms, { ...data, ...removal }, slot?.documentId));
    onSaved(input.day);
  }

  return (
    <FormDialog title={t(slot ? 'slots.change' : 'slots.add')} onClose={onClose}>
      <Form schema={schema} initialValues={initial} onSubmit={save}>
        <TextField name="day" type="date" label={t('day')} />
        <FieldRow>
          <TextField name="startsAt" type="time" label={t('from')} />
          <TextField name="endsAt" type="time" label={t('to')} />
        </FieldRow>
        {fields.length > 1 && (
          <SelectField
            name="field"
            label={t('slots.field')}
            hint={t('slots.fieldHint')}
            optional
            choices={fields.map(({ slug, title }) => ({ value: slug, label: title }))}
          />
        )}
        <SubmitRow label={t('slots.save')}>
          <Button variant="outline" onClick={onClose}>
            {t('common:actions.goBack')}
          </Button>
        </SubmitRow>
      </Form>
      {dialog}
    </FormDialog>
  );
}
