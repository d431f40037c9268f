import { ArrowLeft, type IconNode } from 'lucide';
import type { ReactNode } from 'react';
import type { Locale } from '@shared/locales';
import { Icon } from './Icon';
import { Link } from './Link';
import { inLanguage } from './locale';
import styles from './PageHeader.module.css';

interface PageHeaderProps {
  title: string;
  /** The title's language, when it can differ from the page's. */
  lang?: Locale;
  intro?: ReactNode;
  icon?: IconNode;
  back?: { href: string; label: string };
  /** Badges and buttons under the introduction. */
  children?: ReactNode;
}

/** The tinted band that opens a screen, with its one h1. */
export function PageHeader({ title, lang, intro, icon, back, children }: PageHeaderProps): ReactNode {
  return (
    <div className={styles.header}>
      <svg className={styles.dunes} viewBox="0 0 800 120" preserveAspectRatio="none" aria-hidden>
        <path d="M0 120C220 116 330 40 520 52s200 30 280-22v90z" />
        <path d="M260 120c170-6 240-52 370-44s120 6 170-8v52z" />
      </svg>
      {icon && <Icon of={icon} className={styles.emblem} strokeWidth={1.25} />}
      <div className={styles.content}>
        {back && (
          <Link href={back.href} className={`${styles.back} screen-only`}>
            <Icon of={ArrowLeft} size={18} className="mirrored" />
            <span>{back.label}</span>
          </Link>
        )}
        <h1>{lang ? <span {...inLanguage(lang)}>{title}</span> : title}</h1>
        {intro && <div className={styles.intro}>{typeof intro === 'string' ? <p>{intro}</p> : intro}</div>}
        {children}
      </div>
    </div>
  );
}
