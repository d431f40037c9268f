import type { ReactNode } from 'react';
import { SHAREABLE, type Sharing } from '@shared/guardians';
import { useTranslation } from '@/components/ui/texts';
import { useHydrated } from '@/components/ui/useHydrated';
import styles from './Family.module.css';

interface SharingFieldsProps {
  sharing: Sharing;
  onTick: (tick: Partial<Sharing>) => void;
  disabled?: boolean;
}

export function SharingFields({ sharing, onTick, disabled }: SharingFieldsProps): ReactNode {
  const { t } = useTranslation('family');
  // A tick before the script runs would show and not count.
  const hydrated = useHydrated();
  return (
    <fieldset className={styles.sharing} disabled={!hydrated || disabled}>
      <legend>{t('sharing.legend')}</legend>
      {SHAREABLE.map((name) => (
        <label key={name}>
          <input
            type="checkbox"
            autoComplete="off"
            checked={sharing[name]}
            onChange={({ target }) => onTick({ [name]: target.checked })}
          />
          {t(`sharing.${name}`)}
        </label>
      ))}
    </fieldset>
  );
}
