import type { AdmissionDate } from '@shared/admission-year';
import { formatterFor, INTL_LOCALES } from '@shared/format';
import { useLocale } from '@/components/ui/locale';
import { useTranslation } from '@/components/ui/texts';

/** A date's day, span or month in words. Its page needs the `list-state` namespace. */
export function useDateWording(): (date: AdmissionDate) => string {
  const { t } = useTranslation('list-state');
  const locale = useLocale();
  // A day is in no time zone.
  const { day } = formatterFor(locale, 'UTC');
  return ({ startsOn, endsOn, monthOnly }) => {
    if (!monthOnly) return endsOn ? t('date.span', { from: day(startsOn), to: day(endsOn) }) : day(startsOn);
    const month = new Date(startsOn).toLocaleDateString(INTL_LOCALES[locale], {
      month: 'long',
      year: 'numeric',
      timeZone: 'UTC',
    });
    return t('date.month', { month });
  };
}
