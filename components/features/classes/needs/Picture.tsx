import { Compass, Target } from 'lucide';
import type { CSSProperties, ReactNode } from 'react';
import type { ClassPicture } from '@shared/class-work';
import { profileOf } from '@shared/interests';
import { InterestBars } from '@/components/catalogue/interests/InterestBars';
import { Section } from '@/components/ui/Layout';
import { useTranslation } from '@/components/ui/texts';
import styles from '../work/Work.module.css';

/** Each bar has its name and count beside it as text. */
export function Picture({ withResult, leading, withWishes, wanted }: ClassPicture): ReactNode {
  const { t } = useTranslation('class-work');
  return (
    <>
      <Section
        panel
        title={t('picture.interests')}
        icon={Compass}
        intro={t(withResult ? 'picture.leading' : 'picture.noResults', { n: withResult })}
      >
        {withResult > 0 && (
          <InterestBars
            shares={profileOf((code) => leading[code] / withResult)}
            scoreOf={(code) => String(leading[code])}
          />
        )}
      </Section>
      <Section
        panel
        title={t('picture.wanted')}
        icon={Target}
        intro={t(withWishes ? 'picture.wishes' : 'picture.noWishes', { n: withWishes })}
      >
        {withWishes > 0 && (
          <ol className={styles.wanted}>
            {wanted.map(({ title, count }) => (
              <li key={title} style={{ '--share': `${(count / withWishes) * 100}%` } as CSSProperties}>
                <bdi>{title}</bdi>
                <b>{count}</b>
              </li>
            ))}
          </ol>
        )}
      </Section>
    </>
  );
}
