import type { ReactNode } from 'react';
import { useTranslation } from '@/components/ui/texts';
import styles from './Search.module.css';

export function SearchTips(): ReactNode {
  const { t } = useTranslation('search');
  return (
    <ul className={styles.tips}>
      {['spelling', 'fewer', 'general'].map((tip) => (
        <li key={tip}>{t(`none.${tip}`)}</li>
      ))}
    </ul>
  );
}
