import type { ReactNode } from 'react';
import { INTEREST_RATING, type InterestProfile, profileOf } from '@shared/interests';
import { InterestBars } from '@/components/catalogue/interests/InterestBars';
import { useTranslation } from '@/components/ui/texts';

export const sharesOf = (ratings: InterestProfile): InterestProfile =>
  profileOf((code) => (ratings[code] - INTEREST_RATING.min) / (INTEREST_RATING.max - INTEREST_RATING.min));

export function JobInterestBars({
  ratings,
  fixedOrder,
}: {
  ratings: InterestProfile;
  fixedOrder?: boolean;
}): ReactNode {
  const { t } = useTranslation();
  return (
    <InterestBars
      shares={sharesOf(ratings)}
      fixedOrder={fixedOrder}
      scoreOf={(code) => t('outOf', { score: ratings[code].toFixed(1), max: INTEREST_RATING.max })}
    />
  );
}
