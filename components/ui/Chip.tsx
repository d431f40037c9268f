import clsx from 'clsx';
import type { ComponentProps, ReactNode } from 'react';
import styles from './Chip.module.css';
import { Link } from './Link';

type Tone = 'tone' | 'plain' | 'amber' | 'success' | 'danger';

export function Badge({
  tone = 'tone',
  className,
  ...rest
}: { tone?: Tone } & ComponentProps<'span'>): ReactNode {
  return <span className={clsx(styles.badge, styles[tone], className)} {...rest} />;
}

/** A pill that goes somewhere. Give the chosen one of a set `aria-current`. */
export function ChipLink({ className, ...rest }: ComponentProps<typeof Link>): ReactNode {
  return <Link className={clsx(styles.chip, className)} {...rest} />;
}
