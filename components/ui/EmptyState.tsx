import type { IconNode } from 'lucide';
import type { ReactNode } from 'react';
import styles from './EmptyState.module.css';
import { Icon } from './Icon';

interface EmptyStateProps {
  icon: IconNode;
  title: string;
  text?: ReactNode;
  heading?: 'h1' | 'h2' | 'h3';
  /** The way onward. */
  children?: ReactNode;
}

export function EmptyState({
  icon,
  title,
  text,
  heading: Heading = 'h2',
  children,
}: EmptyStateProps): ReactNode {
  return (
    <div className={styles.empty}>
      <svg className={styles.picture} viewBox="0 0 220 130" aria-hidden>
        <circle cx="164" cy="38" r="17" fill="var(--amber)" />
        <path d="M0 112c34-40 70-38 110-16s72-26 110 16c-40 24-180 24-220 0z" fill="var(--sand-deep)" />
        <circle cx="104" cy="64" r="42" fill="var(--teal)" />
        <Icon of={icon} x={82} y={42} size={44} color="var(--sand)" strokeWidth={1.6} />
      </svg>
      <Heading>{title}</Heading>
      {text && <div className={styles.text}>{text}</div>}
      {children}
    </div>
  );
}
