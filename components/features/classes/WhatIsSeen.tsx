import { Eye, EyeOff } from 'lucide';
import type { ReactNode } from 'react';
import { Icon } from '@/components/ui/Icon';
import { SmallPrint } from '@/components/ui/Layout';
import { useLocale } from '@/components/ui/locale';
import { BulletList } from '@/components/ui/Text';
import { useTranslation } from '@/components/ui/texts';
import styles from './Classes.module.css';

/** The letter to guardians, `letter.typ`, makes the same promise. */
const SIDES = [
  ['sees', Eye, ['name', 'results', 'plans']],
  ['never', EyeOff, ['chats', 'answers', 'income', 'password']],
] as const;

export function WhatIsSeen(): ReactNode {
  const { t } = useTranslation('classes');
  const locale = useLocale();
  return (
    <>
      <div className={styles.promise}>
        {SIDES.map(([side, icon, items]) => (
          <div key={side}>
            <h3>
              <Icon of={icon} size={20} />
              <span>{t(`promise.${side}`)}</span>
            </h3>
            <BulletList lang={locale} items={items.map((item) => t(`promise.${item}`))} />
          </div>
        ))}
      </div>
      <SmallPrint>{t('promise.log')}</SmallPrint>
    </>
  );
}
