import { CalendarCheck, Compass, Heart } from 'lucide';
import type { ReactNode } from 'react';
import { HeroArt } from '@/components/catalogue/interests/HeroArt';
import { LanguageToggle } from '@/components/shell/LanguageToggle';
import { Logo } from '@/components/shell/Logo';
import { Icon } from '@/components/ui/Icon';
import { PageHead } from '@/components/ui/PageHead';
import { useTranslation } from '@/components/ui/texts';
import styles from './Auth.module.css';

const BENEFITS = [
  ['results', Compass],
  ['favorites', Heart],
  ['advisor', CalendarCheck],
] as const;

interface AuthLayoutProps {
  title: string;
  intro?: ReactNode;
  children: ReactNode;
}

/** These pages have no header, so they carry the way home and the language toggle themselves. */
export function AuthLayout({ title, intro, children }: AuthLayoutProps): ReactNode {
  const { t } = useTranslation('auth');
  return (
    <div className={styles.layout}>
      <PageHead title={title} unlisted />
      <div className={styles.side}>
        <div className={styles.top}>
          <Logo />
          <LanguageToggle />
        </div>
        <div className={styles.content}>
          <div className={styles.heading}>
            <h1>{title}</h1>
            {intro && <p>{intro}</p>}
          </div>
          {children}
        </div>
      </div>
      <div className={styles.story}>
        <div>
          <HeroArt />
          <h2>{t('story.title')}</h2>
          <ul>
            {BENEFITS.map(([name, icon]) => (
              <li key={name}>
                <Icon of={icon} size={22} />
                {t(`story.${name}`)}
              </li>
            ))}
          </ul>
        </div>
      </div>
    </div>
  );
}
