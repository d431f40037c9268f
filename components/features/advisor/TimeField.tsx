import { useField } from 'formik';
import { type ReactNode, useMemo } from 'react';
import { MIDNIGHT } from '@shared/consultations';
import { clockOf } from '@shared/days';
import { formatterFor } from '@shared/format';
import { SelectField } from '@/components/ui/form';
import type { FieldProps } from '@/components/ui/form/Field';
import { useLocale } from '@/components/ui/locale';
import { useTranslation } from '@/components/ui/texts';

const DAY_MINUTES = 24 * 60;

/** Times as the page prints them, `step` minutes apart. A stored time between two steps is kept. */
export function TimeField({
  step,
  isEnd,
  ...frame
}: FieldProps & { step: number; isEnd?: boolean }): ReactNode {
  const { t } = useTranslation('advisor');
  const locale = useLocale();
  const [{ value }] = useField<string>(frame.name);
  const choices = useMemo(() => {
    const steps = Array.from({ length: DAY_MINUTES / step }, (_, index) =>
      clockOf(new Date(index * step * 60_000), 'UTC'),
    );
    // An end runs from the first step to midnight.
    if (isEnd) steps[0] = MIDNIGHT;
    const { time } = formatterFor(locale, 'UTC');
    return [...new Set(value ? [...steps, value] : steps)].sort().map((clock) => ({
      value: clock,
      label: clock === MIDNIGHT ? t('hours.midnight') : time(`1970-01-01T${clock}Z`),
    }));
  }, [locale, step, isEnd, value, t]);
  return <SelectField {...frame} choices={choices} />;
}
