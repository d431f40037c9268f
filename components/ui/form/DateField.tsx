import { useField } from 'formik';
import type { ReactNode } from 'react';
import { toLatinDigits } from '@shared/digits';
import { INTL_LOCALES } from '@shared/format';
import type { Locale } from '@shared/locales';
import { useTranslation } from '@/components/ui/texts';
import { useLocale } from '../locale';
import { Select } from '../Select';
import type { FieldProps } from './Field';
import { FieldGroup } from './FieldGroup';
import styles from './Form.module.css';

const monthNames = (locale: Locale): string[] =>
  Array.from({ length: 12 }, (_, month) =>
    new Date(2000, month, 15).toLocaleDateString(INTL_LOCALES[locale], { month: 'long' }),
  );

/** Day, month and year apart: a browser's own picker follows the device's language, and is slow to reach a birth year. */
export function DateField({ withDay, ...frame }: FieldProps & { withDay: boolean }): ReactNode {
  const { t } = useTranslation();
  const locale = useLocale();
  const [{ value }, , { setValue }] = useField<string>(frame.name);
  const [year = '', month = '', day = ''] = value.split('-');
  const date = { year, month, day };

  function change(part: keyof typeof date, typed: string): void {
    const next = { ...date, [part]: toLatinDigits(typed).replace(/\D/g, '') };
    const parts = withDay ? [next.year, next.month, next.day] : [next.year, next.month];
    void setValue(parts.some(Boolean) ? parts.join('-') : '');
  }

  const digits = (part: 'day' | 'year', maxLength: number, aria: object): ReactNode => (
    <input
      {...aria}
      aria-label={t(`form.${part}`)}
      placeholder={t(`form.${part}`)}
      inputMode="numeric"
      autoComplete="off"
      maxLength={maxLength}
      value={date[part]}
      onChange={({ target }) => change(part, target.value)}
    />
  );

  return (
    <FieldGroup {...frame}>
      {(aria) => (
        <div className={styles.dateParts}>
          {withDay && digits('day', 2, aria)}
          <Select
            {...aria}
            aria-label={t('form.month')}
            value={month}
            onChange={({ target }) => change('month', target.value)}
          >
            <option value="">{t('form.month')}</option>
            {monthNames(locale).map((name, index) => (
              <option key={name} value={String(index + 1).padStart(2, '0')}>
                {name}
              </option>
            ))}
          </Select>
          {digits('year', 4, aria)}
        </div>
      )}
    </FieldGroup>
  );
}
