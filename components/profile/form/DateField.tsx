import { useField } from 'formik';
import type { ReactNode } from 'react';
import { toLatinDigits } from '@shared/digits';
import type { FieldProps } from '@/components/ui/form/Field';
import { useLocale } from '@/components/ui/locale';
import { Select } from '@/components/ui/Select';
import { useTranslation } from '@/components/ui/useTranslation';
import { monthNames } from '../dates';
import { FieldGroup } from './FieldGroup';
import styles from './ProfileForm.module.css';

/** Day, month and year apart: a browser's own picker follows the device's language, and is slow to reach a birth year. */
export function DateField({ withDay, ...frame }: FieldProps & { withDay: boolean }): ReactNode {
  const { t } = useTranslation('profile');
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
      aria-label={t(`date.${part}`)}
      placeholder={t(`date.${part}`)}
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
            aria-label={t('date.month')}
            value={month}
            onChange={({ target }) => change('month', target.value)}
          >
            <option value="">{t('date.month')}</option>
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
