import { useFormikContext } from 'formik';
import { SlidersHorizontal } from 'lucide';
import type { ReactNode } from 'react';
import { BOOKING_LEAD_MINUTES, type Limits, MAX_LIMITS } from '@shared/consultations';
import { INTL_LOCALES } from '@shared/format';
import { FieldRow, SelectField } from '@/components/ui/form';
import { Section } from '@/components/ui/Layout';
import { useLocale } from '@/components/ui/locale';
import { useTranslation } from '@/components/ui/texts';

const [HOUR, DAY] = [60, 24 * 60];

const USUAL: Record<keyof Limits, number[]> = {
  bufferMinutes: [0, 5, 10, 15, 20, 30, 45, HOUR, MAX_LIMITS.bufferMinutes],
  dailyCap: Array.from({ length: 21 }, (_, count) => count),
  noticeMinutes: [
    BOOKING_LEAD_MINUTES,
    30,
    HOUR,
    2 * HOUR,
    4 * HOUR,
    12 * HOUR,
    DAY,
    2 * DAY,
    3 * DAY,
    7 * DAY,
  ],
  horizonDays: [7, 14, 28, 42, 63, 91, MAX_LIMITS.horizonDays],
};

export const LIMITS = Object.keys(USUAL) as (keyof Limits)[];

export function useLimitWords(): (name: keyof Limits, value: number) => string {
  const { t } = useTranslation('advisor');
  const locale = useLocale();
  const amount = (value: number, unit: string): string =>
    value.toLocaleString(INTL_LOCALES[locale], { style: 'unit', unit, unitDisplay: 'long' });
  return (name, value) => {
    if (value === 0) return t('limits.none');
    if (name === 'dailyCap') return String(value);
    if (name === 'horizonDays') return value % 7 === 0 ? amount(value / 7, 'week') : amount(value, 'day');
    if (value % DAY === 0) return amount(value / DAY, 'day');
    return value % HOUR === 0 ? amount(value / HOUR, 'hour') : amount(value, 'minute');
  };
}

export function LimitFields(): ReactNode {
  const { t } = useTranslation('advisor');
  const { initialValues } = useFormikContext<Limits>();
  const wordsFor = useLimitWords();
  const field = (name: keyof Limits): ReactNode => (
    <SelectField
      name={name}
      label={t(`limits.${name}`)}
      choices={[...new Set([...USUAL[name], initialValues[name]])]
        .sort((a, b) => a - b)
        .map((value) => ({ value: String(value), label: wordsFor(name, value) }))}
    />
  );
  return (
    <Section panel title={t('limits.title')} intro={t('limits.intro')} icon={SlidersHorizontal}>
      <FieldRow>
        {field('bufferMinutes')}
        {field('dailyCap')}
      </FieldRow>
      <FieldRow>
        {field('noticeMinutes')}
        {field('horizonDays')}
      </FieldRow>
    </Section>
  );
}
