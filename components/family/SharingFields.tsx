import type { ReactNode } from 'react';
import { SHAREABLE } from '@shared/guardians';
import { CheckboxField } from '@/components/ui/form';
import { useTranslation } from '@/components/ui/useTranslation';
import styles from './Family.module.css';

export function SharingFields(): ReactNode {
  const { t } = useTranslation('family');
  return (
    <fieldset className={styles.sharing}>
      <legend>{t('sharing.legend')}</legend>
      {SHAREABLE.map((name) => (
        <CheckboxField key={name} name={name} label={t(`sharing.${name}`)} />
      ))}
    </fieldset>
  );
}
