import { Eye } from 'lucide';
import type { ReactNode } from 'react';
import type { StaffLook } from '@shared/staff-looks';
import { useTranslation } from '@/components/ui/texts';
import { useFormat } from '@/components/ui/useFormat';
import { Section, SmallPrint } from '@/components/ui/Layout';
import styles from './Profile.module.css';

export function LooksSection({ looks }: { looks: StaffLook[] }): ReactNode {
  const { t } = useTranslation('profile');
  const format = useFormat();
  return (
    <Section panel id="looks" title={t('looks.title')} icon={Eye}>
      {looks.length === 0 ? (
        <p className={styles.quiet}>{t('looks.none')}</p>
      ) : (
        <ul className={styles.entries}>
          {looks.map(({ staffName, subject, lookedAt }, index) => (
            <li key={index}>
              <p>
                <bdi>{staffName}</bdi>:{' '}
                {t(subject.startsWith('class-') ? `common:classLooks.${subject}` : `looks.${subject}`)}
              </p>
              <SmallPrint>{`${format.date(lookedAt)} · ${format.time(lookedAt)} (${format.zone()})`}</SmallPrint>
            </li>
          ))}
        </ul>
      )}
    </Section>
  );
}
