import type { ReactNode } from 'react';
import { ButtonAnchor } from '@/components/ui/Button';
import { useLocale } from '@/components/ui/locale';
import { useTranslation } from '@/components/ui/texts';
import { googleAddress } from '@/services/accounts';
import styles from './Auth.module.css';

interface OtherWaysInProps {
  google: boolean;
  hostedUrl: string | null;
  hostedLabel: string;
  next: string;
}

/** Each shows only once it is set up. */
export function OtherWaysIn({ google, hostedUrl, hostedLabel, next }: OtherWaysInProps): ReactNode {
  const { t } = useTranslation('auth');
  const locale = useLocale();
  if (!google && !hostedUrl) return null;
  return (
    <>
      <p className={styles.or}>{t('or')}</p>
      {google && (
        <ButtonAnchor href={googleAddress(locale, next)} variant="outline">
          {t('google.continue')}
        </ButtonAnchor>
      )}
      {hostedUrl && (
        <ButtonAnchor href={hostedUrl} variant="outline">
          {hostedLabel}
        </ButtonAnchor>
      )}
    </>
  );
}
