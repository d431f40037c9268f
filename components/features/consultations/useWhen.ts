import { useMemo } from 'react';
import type { Period } from '@shared/consultations';
import { dayOf } from '@shared/days';
import { formatterFor, INTL_LOCALES } from '@shared/format';
import { useFrame } from '@/components/ui/frame';
import { useTranslation } from '@/components/ui/texts';
import { useFormat } from '@/components/ui/useFormat';
import { useLocale } from '@/components/ui/locale';

interface When {
  timeZone: string;
  hours(period: Period): string;
  /** Day, hours and zone. */
  full(period: Period): string;
  dayOf(instant: Date | string): string;
  /** For a `YYYY-MM-DD`, which is in no zone. */
  day(day: string): string;
  part(day: string, options: Intl.DateTimeFormatOptions): string;
}

export function useWhen(): When {
  const { t } = useTranslation('consultations');
  const [format, locale] = [useFormat(), useLocale()];
  const { timeZone } = useFrame().site;
  return useMemo(() => {
    const hours = ({ startsAt, endsAt }: Period): string =>
      t('hours', { from: format.time(startsAt), to: format.time(endsAt) });
    return {
      timeZone,
      hours,
      full: (period) =>
        t('when', {
          day: format.day(period.startsAt),
          hours: hours(period),
          zone: format.zone().replaceAll(' ', '\u00a0'),
        }),
      dayOf: (instant) => dayOf(instant, timeZone),
      day: (day) => formatterFor(locale, 'UTC').day(day),
      part: (day, options) =>
        new Date(day).toLocaleDateString(INTL_LOCALES[locale], { ...options, timeZone: 'UTC' }),
    };
  }, [t, format, locale, timeZone]);
}
