import clsx from 'clsx';
import { CircleAlert, CircleCheck, Info } from 'lucide';
import type { ComponentProps, ReactNode } from 'react';
import { Icon } from './Icon';
import styles from './Notice.module.css';

const ICONS = { info: Info, success: CircleCheck, error: CircleAlert };
const ROLES = { info: undefined, success: 'status', error: 'alert' };

export function Notice({
  tone = 'info',
  className,
  children,
  ...rest
}: { tone?: keyof typeof ICONS } & ComponentProps<'div'>): ReactNode {
  const icon = ICONS[tone];
  return (
    <div role={ROLES[tone]} className={clsx(styles.notice, styles[tone], className)} {...rest}>
      <Icon of={icon} size={20} />
      <div className={styles.body}>{children}</div>
    </div>
  );
}
