import type { ReactNode } from 'react';
import type { Reference } from '@shared/catalogue';
import { calendarDay, clockTime } from '@shared/consultation-schemas';
import { type AdvisorSlot, SLOT_MINUTES } from '@shared/consultations';
import { clockOf } from '@shared/days';
import { object, string, wholeNumber } from '@shared/validation';
import { FormDialog } from '@/components/ui/FormDialog';
import { useWhen } from '@/components/features/consultations/useWhen';
import { Button } from '@/components/ui/Button';
import { FieldRow, Form, SelectField, SubmitRow } from '@/components/ui/form';
import { useTranslation } from '@/components/ui/texts';
import { saveSlot } from '@/services/advisor';
import type { Cms } from '@/services/cms';
import { DayField } from './DayField';
import { TimeField } from './TimeField';
import { useRemoval } from './useRemoval';

const STEP_MINUTES = 5;
const LENGTHS = Array.from(
  { length: (SLOT_MINUTES.max - SLOT_MINUTES.min) / STEP_MINUTES + 1 },
  (_, index) => SLOT_MINUTES.min + index * STEP_MINUTES,
);

// The start has the name under which the CMS reports its problems.
const schema = object({
  day: calendarDay(),
  startsAt: clockTime(),
  minutes: wholeNumber().required(),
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
  const when = useWhen();
  const { attempt, dialog } = useRemoval();
  const minutes = slot ? Math.round((Date.parse(slot.endsAt) - Date.parse(slot.startsAt)) / 60_000) : 30;
  const lengths = [...new Set([...LENGTHS, minutes])].sort((a, b) => a - b);
  const initial = {
    day: slot ? when.dayOf(slot.startsAt) : day,
    startsAt: slot ? clockOf(slot.startsAt, when.timeZone) : '09:00',
    minutes,
    field: slot?.field ?? '',
  };

  async function save(
    input: typeof initial,
    { cms, changes }: { cms: Cms; changes: Partial<typeof initial> },
  ): Promise<void> {
    // Both are on the portal's wall clock, with no zone.
    const startsAt = `${input.day}T${input.startsAt}`;
    const endsAt = new Date(Date.parse(`${startsAt}Z`) + input.minutes * 60_000).toISOString().slice(0, 16);
    const { field, ...time } = changes;
    // A slot that has been moved has a new id, so the id is its version.
    const data = { ...((!slot || Object.keys(time).length > 0) && { startsAt, endsAt }), field };
    await attempt(cms, (sender, removal) => saveSlot(sender, { ...data, ...removal }, slot?.documentId));
    onSaved(input.day);
  }

  return (
    <FormDialog title={t(slot ? 'slots.change' : 'slots.add')} onClose={onClose}>
      <Form schema={schema} initialValues={initial} onSubmit={save}>
        <DayField name="day" label={t('day')} />
        <FieldRow>
          <TimeField name="startsAt" step={STEP_MINUTES} label={t('slots.start')} />
          <SelectField
            name="minutes"
            label={t('slots.minutes')}
            choices={lengths.map(String).map((value) => ({ value, label: value }))}
          />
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
